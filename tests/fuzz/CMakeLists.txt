if(NOT PANELFALL_GAME)
  return()
endif()

# The targets are compiled in every build, so that they stay in step with the readers.
panelfall_library(fuzz_targets Panelfall::engine Panelfall::store)
target_compile_options(panelfall_fuzz_targets PRIVATE -O0)
if(PANELFALL_FUZZ)
  add_executable(fuzz $<TARGET_OBJECTS:panelfall_fuzz_targets> ../support/scratch_folder.cpp)
  target_link_libraries(fuzz PRIVATE Panelfall::engine Panelfall::store)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
