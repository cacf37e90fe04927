find_package(PkgConfig REQUIRED)
pkg_check_modules(ENet REQUIRED IMPORTED_TARGET GLOBAL libenet)

panelfall_library(net Panelfall::formats)
target_link_libraries(panelfall_net PRIVATE PkgConfig::ENet Threads::Threads)
