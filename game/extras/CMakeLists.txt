panelfall_library(extras Panelfall::widgets)
