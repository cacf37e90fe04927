panelfall_library(app Panelfall::store Panelfall::sound)
