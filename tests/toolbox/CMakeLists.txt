if(NOT PANELFALL_GAME)
  return()
endif()
panelfall_tests(toolbox Panelfall::toolbox)
