find_package(fmt REQUIRED)
find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

# Each folder is a suite. Those of the game return early when it is not built.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
