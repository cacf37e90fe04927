panelfall_library(widgets Panelfall::app)
