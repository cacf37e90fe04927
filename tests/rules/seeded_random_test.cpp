#include "engine/rules/seeded_random.hpp"

#include <set>

#include "tests/support/catch.hpp"

namespace panelfall {

TEST_CASE("draws cover 1 to n and nothing else") {
    SeededRandom random(7);
    std::set<int> seen;
    for (int i = 0; i < 200; ++i) seen.insert(random.draw(6));
    CHECK(seen == std::set{1, 2, 3, 4, 5, 6});
}

}  // namespace panelfall
