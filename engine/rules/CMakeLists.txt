panelfall_library(rules)
