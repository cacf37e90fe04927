if(NOT PANELFALL_GAME)
  return()
endif()

panelfall_tests(puzzle_screens Panelfall::game_test_support Panelfall::screens)
