panelfall_library(puzzles Panelfall::formats)
