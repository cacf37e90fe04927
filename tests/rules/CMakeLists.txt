panelfall_tests(rules Panelfall::formats)
