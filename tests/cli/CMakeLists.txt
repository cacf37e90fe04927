panelfall_tests(cli Panelfall::formats)
add_dependencies(cli-tests panelfall-cli)
