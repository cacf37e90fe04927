panelfall_library(play Panelfall::rules)
