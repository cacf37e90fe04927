panelfall_library(screens Panelfall::widgets Panelfall::extras)
