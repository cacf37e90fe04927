panelfall_library(toolbox Panelfall::rules)
