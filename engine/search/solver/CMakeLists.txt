panelfall_library(solver Panelfall::puzzles Threads::Threads)
