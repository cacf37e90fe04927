find_package(Threads REQUIRED)
panelfall_library(sound Threads::Threads)
