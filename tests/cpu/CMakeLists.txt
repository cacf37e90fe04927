panelfall_tests(cpu Panelfall::engine)
add_dependencies(cpu-tests panelfall-cli)
