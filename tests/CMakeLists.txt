find_package(fmt REQUIRED)
find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

# Each folder is a suite. Those of the game return early when it is not built.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

add_test(NAME cascades COMMAND panelfall-cli test ${CMAKE_CURRENT_SOURCE_DIR}/cascades)
# These files are frozen: every release must play them to the results that they recorded.
add_test(NAME golden-replays COMMAND panelfall-cli replay ${CMAKE_CURRENT_SOURCE_DIR}/replays)
