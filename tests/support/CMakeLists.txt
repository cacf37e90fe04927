panelfall_library(test_support Catch2::Catch2 rapidcheck fmt::fmt)
target_compile_options(panelfall_test_support PRIVATE -O0)
target_compile_definitions(panelfall_test_support PUBLIC
                           PANELFALL_CATCH_VERSION=${Catch2_VERSION_MAJOR}
                           PANELFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           PANELFALL_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
