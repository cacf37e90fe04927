panelfall_library(cpu Panelfall::play)
