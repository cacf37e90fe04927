#pragma once

#include <sstream>

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include "tests/support/catch.hpp"

namespace panelfall {

/// Checks a RapidCheck property on the same `cases` inputs in every run.
template <typename Property>
void check_property(int cases, Property property) {
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    parameters.maxSuccess = cases;
    rc::detail::TestListenerAdapter quiet;
    const auto result =
        rc::detail::checkProperty(rc::detail::toProperty(property), {}, parameters, quiet);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    INFO(report.str());
    CHECK(result.template is<rc::detail::SuccessResult>());
}

}  // namespace panelfall
