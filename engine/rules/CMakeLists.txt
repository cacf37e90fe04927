panelfall_library(rules Boost::headers)
# One translation unit lets a frame's steps inline into each other.
set_target_properties(panelfall_rules PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
