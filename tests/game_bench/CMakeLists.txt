if(NOT PANELFALL_GAME)
  return()
endif()

add_executable(game-bench)
panelfall_sources(game-bench)
target_link_libraries(game-bench PRIVATE Panelfall::game_test_support Panelfall::screens)
