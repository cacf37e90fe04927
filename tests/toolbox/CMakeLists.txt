if(NOT TARGET Panelfall::toolbox)
  return()
endif()
panelfall_tests(toolbox Panelfall::toolbox)
