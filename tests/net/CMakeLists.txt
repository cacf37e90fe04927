panelfall_tests(net Panelfall::net)
add_dependencies(net-tests panelfall-cli)
