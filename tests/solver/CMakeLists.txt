panelfall_tests(solver Panelfall::solver)
add_dependencies(solver-tests panelfall-cli)
