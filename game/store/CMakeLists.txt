find_package(nlohmann_json REQUIRED)

panelfall_library(store Panelfall::view Panelfall::toolbox nlohmann_json::nlohmann_json)
