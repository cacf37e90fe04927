if(NOT PANELFALL_GAME)
  return()
endif()

panelfall_tests(play-screens Panelfall::game_test_support Panelfall::screens)
target_compile_definitions(play-screens-tests PRIVATE
                           RECORD_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
