panelfall_library(screens Panelfall::widgets Panelfall::engine
                  $<TARGET_NAME_IF_EXISTS:Panelfall::extras>)
