find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)

panelfall_library(platform Panelfall::app)
target_link_libraries(panelfall_platform PRIVATE sfml-graphics sfml-audio)
if(UNIX AND NOT APPLE)
  find_package(X11 REQUIRED)
  target_link_libraries(panelfall_platform PRIVATE X11::X11)
  target_compile_definitions(panelfall_platform PRIVATE PANELFALL_X11)
  # Xlib's macros would leak into the rest of a batch.
  set_source_files_properties(display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
