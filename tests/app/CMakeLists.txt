if(NOT PANELFALL_GAME)
  return()
endif()

panelfall_tests(app Panelfall::game_test_support Panelfall::screens)
