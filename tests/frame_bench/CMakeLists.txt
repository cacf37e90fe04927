if(NOT PANELFALL_GAME)
  return()
endif()

add_executable(frame-bench)
panelfall_sources(frame-bench)
target_link_libraries(frame-bench PRIVATE Panelfall::screens)
