add_test(NAME cascades COMMAND panelfall-cli test ${CMAKE_CURRENT_SOURCE_DIR})
