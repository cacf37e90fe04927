panelfall_tests(play Panelfall::engine)
