# These files are frozen: every release must play them to the results that they recorded.
file(GLOB replays CONFIGURE_DEPENDS *.json)
add_test(NAME replays COMMAND panelfall-cli replay ${replays})
