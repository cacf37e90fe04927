if(NOT PANELFALL_GAME)
  return()
endif()

panelfall_tests(online Panelfall::game_test_support Panelfall::screens)
