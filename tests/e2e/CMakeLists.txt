if(NOT PANELFALL_GAME)
  return()
endif()

panelfall_tests(e2e Panelfall::extras Panelfall::engine)
add_dependencies(e2e-tests panelfall)
if(TARGET panelfall-cli)
  add_dependencies(e2e-tests panelfall-cli)
endif()
