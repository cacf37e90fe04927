if(NOT PANELFALL_GAME)
  return()
endif()
panelfall_tests(extras Panelfall::extras Panelfall::game_test_support)
