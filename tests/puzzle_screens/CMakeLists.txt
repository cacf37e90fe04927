if(NOT PANELFALL_GAME)
  return()
endif()

panelfall_tests(puzzle-screens Panelfall::game_test_support Panelfall::screens)
