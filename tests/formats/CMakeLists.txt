panelfall_tests(formats Panelfall::formats)
