if(NOT PANELFALL_GAME)
  return()
endif()
panelfall_tests(sound Panelfall::sound)
