#include <string>

#include "engine/rules/seeded_random.hpp"
#include "game/toolbox/combo_list.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

using namespace std::chrono_literals;
using Names = std::vector<std::string>;

/// The definition, by brute force: the longest tail of `inputs` that is a head of `sequence`.
std::size_t longest_overlap(const std::string& inputs, const std::string& sequence) {
    std::size_t length = sequence.size();
    while (!inputs.ends_with(sequence.substr(0, length))) --length;
    return length;
}

}  // namespace

TEST_CASE("on A B, the inputs A A B give progress, broken, complete") {
    ComboMatcher<char> matcher({'A', 'B'});
    CHECK(matcher.input('B') == ComboResult::Ignored);
    CHECK(matcher.input('A') == ComboResult::Progress);
    CHECK(matcher.input('A') == ComboResult::Broken);
    CHECK(matcher.position() == 1);
    CHECK(matcher.progress() == 0.5);
    CHECK(matcher.input('B') == ComboResult::Complete);
    CHECK(matcher.is_complete());
    matcher.reset();
    CHECK(matcher.progress() == 0);
    CHECK(matcher.sequence() == std::vector{'A', 'B'});
}

TEST_CASE("a step that comes too late breaks the match") {
    ComboMatcher<char> matcher({'A', 'B', 'C'}, 0.5s);
    CHECK(matcher.input('A', 0s) == ComboResult::Progress);
    CHECK(matcher.input('B', 0.4s) == ComboResult::Progress);
    SECTION("and leaves it at the start") {
        CHECK(matcher.input('C', 1.2s) == ComboResult::Broken);
        CHECK(matcher.position() == 0);
    }
    SECTION("but may begin the next") {
        CHECK(matcher.input('A', 1.2s) == ComboResult::Broken);
        CHECK(matcher.position() == 1);
    }
    SECTION("unless it is on the very limit") {
        CHECK(matcher.input('C', 0.9s) == ComboResult::Complete);
    }
}

TEST_CASE("an equality of one's own decides what counts as a step") {
    ComboMatcher<char> matcher({'A', '?', 'C'}, {},
                               [](char input, char step) { return step == '?' || input == step; });
    matcher.input('A');
    matcher.input('A');
    CHECK(matcher.input('x') == ComboResult::Broken);
    CHECK(matcher.position() == 2);
    CHECK(matcher.input('C') == ComboResult::Complete);
}

TEST_CASE("an empty sequence is refused") {
    CHECK_THROWS_AS(ComboMatcher<char>(std::vector<char>{}), std::invalid_argument);
}

TEST_CASE("the matcher agrees with the brute-force definition on random sequences") {
    SeededRandom random(4);
    const auto letter = [&] { return static_cast<char>('A' + random.draw(3) - 1); };
    int completions = 0;
    for (int round = 0; round < 300; ++round) {
        std::string sequence(random.draw(6), ' ');
        std::ranges::generate(sequence, letter);
        ComboMatcher<char> matcher({sequence.begin(), sequence.end()}, 2s);
        std::string inputs;
        Seconds now{};
        for (int step = 0; step < 60; ++step) {
            const std::size_t before = longest_overlap(inputs, sequence);
            const bool late = random.draw(10) == 1;
            now += late ? 3s : 1s;
            if (late) inputs.clear();
            inputs += letter();

            auto expected = before > 0 ? ComboResult::Broken : ComboResult::Ignored;
            if (inputs.back() == sequence[before] && (!late || before == 0)) {
                const bool is_last = before + 1 == sequence.size();
                expected = is_last ? ComboResult::Complete : ComboResult::Progress;
            }
            CAPTURE(sequence, inputs, late);
            REQUIRE(matcher.input(inputs.back(), now) == expected);
            REQUIRE(matcher.position() == longest_overlap(inputs, sequence));
            if (expected == ComboResult::Complete) {
                inputs.clear();
                ++completions;
            }
        }
    }
    CHECK(completions > 500);
}

TEST_CASE("A B and A B C both fire, each on its own last step") {
    ComboList<char> combos;
    combos.add("short", {'A', 'B'});
    combos.add("long", {'A', 'B', 'C'});
    combos.add("tail", {'B', 'C'});
    CHECK(combos.input('A').empty());
    CHECK(combos.input('B') == Names{"short"});
    CHECK(combos.input('C') == Names{"long", "tail"});
    combos.input('A');
    combos.reset();
    CHECK(combos.input('B').empty());
}

}  // namespace panelfall
