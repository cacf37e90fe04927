panelfall_library(formats Panelfall::play fmt::fmt nlohmann_json::nlohmann_json)
target_link_libraries(panelfall_formats PRIVATE tomlplusplus::tomlplusplus)
