if(NOT PANELFALL_GAME)
  return()
endif()
panelfall_tests(editor Panelfall::screens Panelfall::game_test_support)
