cmake_minimum_required(VERSION 3.22)
project(Listener LANGUAGES CXX)

# With -DPANELFALL_GIT=URL the engine is fetched and built. Otherwise an installed one is used.
if(PANELFALL_GIT)
  include(FetchContent)
  FetchContent_Declare(Panelfall GIT_REPOSITORY ${PANELFALL_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(Panelfall)
else()
  find_package(Panelfall 0.1 REQUIRED)
endif()

add_executable(listener listener.cpp)
target_link_libraries(listener PRIVATE Panelfall::play)
