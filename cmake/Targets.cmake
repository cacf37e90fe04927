# How every library, program and test suite of the project is built.

include(GNUInstallDirs)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Sources compile in batches, which parses the large library headers once per batch.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)

if(PANELFALL_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(PANELFALL_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()

# Gives a target the project's warnings and every source in the current folder and below it.
function(panelfall_sources target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  target_sources(${target} PRIVATE ${sources})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                         $<$<BOOL:${PANELFALL_WERROR}>:-Werror>)
endfunction()

# panelfall_library(NAME DEPENDENCY...): the current folder as the library Panelfall::NAME.
function(panelfall_library name)
  add_library(panelfall_${name} STATIC)
  add_library(Panelfall::${name} ALIAS panelfall_${name})
  set_target_properties(panelfall_${name} PROPERTIES EXPORT_NAME ${name})
  panelfall_sources(panelfall_${name})
  target_compile_features(panelfall_${name} PUBLIC cxx_std_20)
  target_include_directories(panelfall_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/panelfall>)
  target_link_libraries(panelfall_${name} PUBLIC ${ARGN})
  # Optimising sanitized code is slow, and pays only where the tests spend their time.
  if(PANELFALL_SANITIZE AND name MATCHES "^(rules|solver|cpu|view)$")
    target_compile_options(panelfall_${name} PRIVATE -O1)
  endif()
endfunction()

# panelfall_tests(NAME DEPENDENCY...): the current folder as the test suite NAME-tests.
function(panelfall_tests name)
  add_executable(${name}-tests)
  panelfall_sources(${name}-tests)
  # Optimising test bodies costs far more time than it saves.
  target_compile_options(${name}-tests PRIVATE -O0)
  target_link_libraries(${name}-tests PRIVATE Panelfall::test_runner ${ARGN})
  add_test(NAME ${name} COMMAND ${name}-tests)
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()
