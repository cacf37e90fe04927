find_package(Boost REQUIRED CONFIG)
find_package(Freetype REQUIRED)
find_package(tomlplusplus REQUIRED)

panelfall_library(view Panelfall::resources Panelfall::engine Panelfall::sound fmt::fmt)
target_link_libraries(panelfall_view PRIVATE Boost::headers Freetype::Freetype
                      tomlplusplus::tomlplusplus)
