find_package(fmt REQUIRED)

# Each folder is a library. Only `platform` knows SFML.
file(GLOB libraries CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(library IN LISTS libraries)
  cmake_path(GET library PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

find_package(CLI11 REQUIRED)
add_executable(panelfall main.cpp)
target_compile_options(panelfall PRIVATE $<TARGET_PROPERTY:panelfall_app,COMPILE_OPTIONS>)
target_compile_definitions(panelfall PRIVATE PANELFALL_VERSION="${PROJECT_VERSION}")
target_link_libraries(panelfall PRIVATE Panelfall::platform Panelfall::screens CLI11::CLI11)
