panelfall_tests(rules Panelfall::rules)
