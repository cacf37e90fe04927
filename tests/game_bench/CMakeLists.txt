if(NOT PANELFALL_GAME)
  return()
endif()

add_executable(screen-bench)
panelfall_sources(screen-bench)
# The support libraries would bring Catch2's main with them.
target_sources(screen-bench PRIVATE ../game_support/test_app.cpp ../support/scratch_folder.cpp)
target_link_libraries(screen-bench PRIVATE Panelfall::screens)
