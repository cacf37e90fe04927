# File and JSON reading for the game, until the engine has them.
if(NOT TARGET Panelfall::engine)
  find_package(nlohmann_json REQUIRED)
  panelfall_library(engine Panelfall::rules fmt::fmt nlohmann_json::nlohmann_json)
  target_include_directories(panelfall_engine PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
endif()
