if(NOT PANELFALL_GAME)
  return()
endif()

panelfall_library(game_test_support Panelfall::widgets Panelfall::test_support)
target_compile_options(panelfall_game_test_support PRIVATE -O0)
