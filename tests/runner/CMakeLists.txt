panelfall_library(test_runner Panelfall::test_support)
target_compile_options(panelfall_test_runner PRIVATE -O0)
