if(NOT PANELFALL_GAME)
  return()
endif()
panelfall_tests(lessons Panelfall::screens Panelfall::game_test_support)
