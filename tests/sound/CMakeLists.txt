if(NOT TARGET Panelfall::sound)
  return()
endif()
panelfall_tests(sound Panelfall::sound)
