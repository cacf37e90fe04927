panelfall_tests(play Panelfall::formats)
