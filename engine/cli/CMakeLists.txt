find_package(CLI11 REQUIRED)

add_executable(panelfall-cli)
panelfall_sources(panelfall-cli)
target_link_libraries(panelfall-cli PRIVATE Panelfall::engine CLI11::CLI11 Threads::Threads)
target_compile_definitions(panelfall-cli PRIVATE PANELFALL_VERSION="${PROJECT_VERSION}")
# The time goes into the libraries, and the option parser is slow to optimise.
target_compile_options(panelfall-cli PRIVATE $<$<CONFIG:Release>:-O1>)
set_target_properties(panelfall-cli PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
