panelfall_tests(puzzles Panelfall::puzzles)
