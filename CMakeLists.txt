cmake_minimum_required(VERSION 3.22)
project(Panelfall VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "A frame-exact block-swapping puzzle game and engine")

option(PANELFALL_GAME "Build the game, which needs SFML" ${PROJECT_IS_TOP_LEVEL})
option(PANELFALL_CLI "Build panelfall-cli" ${PROJECT_IS_TOP_LEVEL})
option(PANELFALL_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(PANELFALL_WERROR "Treat warnings as errors" ${PROJECT_IS_TOP_LEVEL})
option(PANELFALL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(PANELFALL_FUZZ "Build the fuzzer, which needs clang" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/Targets.cmake)

add_subdirectory(engine)
if(PANELFALL_GAME)
  add_subdirectory(game)
endif()
if(PANELFALL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(packaging)
endif()
