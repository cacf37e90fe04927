find_package(Boost 1.74 REQUIRED CONFIG)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Threads REQUIRED)

# Each library links only those before it, so the build keeps the layers apart.
add_library(panelfall_engine INTERFACE)
add_library(Panelfall::engine ALIAS panelfall_engine)
set_target_properties(panelfall_engine PROPERTIES EXPORT_NAME engine)
foreach(folder rules play formats puzzles search/solver search/cpu net)
  add_subdirectory(${folder})
  cmake_path(GET folder FILENAME name)
  target_link_libraries(panelfall_engine INTERFACE panelfall_${name})
endforeach()

if(PANELFALL_CLI OR PANELFALL_TESTS)
  add_subdirectory(cli)
endif()
