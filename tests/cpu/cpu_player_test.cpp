#include "engine/formats/board_text.hpp"
#include "engine/rules/seeded_random.hpp"
#include "tests/cpu/cpu_games.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

/// The whole hand and eye of a strength, on a budget that a test can wait for.
Skill quick_skill(int strength) {
    Skill skill = Skill::of(strength);
    skill.nodes_per_frame = std::min(skill.nodes_per_frame, 8);
    return skill;
}

/// Every colour that a player can see, in the well and in the preview.
std::vector<Colour> colours_on_screen(const Stack& stack) {
    const Grid& grid = stack.grid();
    const Cells shown =
        (grid.blocks() - grid.slab_cells()) | grid.revealed(stack.frame() - 1, stack.level());
    std::vector<Colour> colours(stack.preview().begin(), stack.preview().end());
    for (const Cell cell : shown) colours.push_back(grid.colour(cell));
    return colours;
}

struct Parting {
    /// The first frame on which the screens differ, and the first on which the keys do.
    Frame screens = max_frames;
    Frame keys = max_frames;
};

/// Plays one board twice, with different blocks to come.
Parting parting_of(std::string_view board, const Supply& one, const Supply& other) {
    const PlayerSetup player{Level::modern(10)};
    std::array stacks{Stack(parse_board(board), player, one),
                      Stack(parse_board(board), player, other)};
    std::array players{CpuPlayer(quick_skill(10)), CpuPlayer(quick_skill(10))};
    for (Stack& stack : stacks) stack.start_rising();
    Parting parting;
    for (Frame frame = 0; frame < 3000 && !stacks[0].has_lost(); ++frame) {
        if (colours_on_screen(stacks[0]) != colours_on_screen(stacks[1])) {
            parting.screens = std::min(parting.screens, frame);
        }
        const Input input = players[0].next_input(stacks[0], {}, 0);
        if (input != players[1].next_input(stacks[1], {}, 0)) {
            parting.keys = frame;
            break;
        }
        for (Stack& stack : stacks) stack.step(input);
    }
    return parting;
}

/// Rows that all start with the same one.
GivenRows random_rows(std::uint64_t seed, bool share_the_first) {
    RowMaker maker{.random = SeededRandom(seed), .colours = 6};
    GivenRows rows;
    if (share_the_first) rows.push_back({1, 2, 3, 4, 5, 6});
    while (!rows.full()) rows.push_back(maker.next());
    return rows;
}

}  // namespace

TEST_CASE("the colours inside garbage change no key until a reaction after they show") {
    const std::uint64_t seed = GENERATE(1, 2, 3, 4);
    const GivenRows rising = random_rows(9, true);
    const Parting parting = parting_of("[===== ====== =====] 112134 345621 563412 241356",
                                       Supply(rising, random_rows(seed, false)),
                                       Supply(rising, random_rows(seed + 100, false)));
    REQUIRE(parting.keys < max_frames);
    CHECK(parting.keys - parting.screens >= 12);
}

TEST_CASE("the rows still to come change no key until a reaction after they show") {
    const std::uint64_t seed = GENERATE(1, 2, 3, 4);
    const Parting parting =
        parting_of("112134 345621 563412 241365", Supply(random_rows(seed, true)),
                   Supply(random_rows(seed + 100, true)));
    REQUIRE(parting.keys < max_frames);
    CHECK(parting.keys - parting.screens >= 12);
}

TEST_CASE("no sixty seconds hold more presses than the hand allows") {
    const int strength = GENERATE(1, 5, 10);
    const Skill skill = quick_skill(strength);
    CpuPlayer player(skill);
    Game game(GameSetup::of(Mode::Endless, 4, Level::modern(1)));
    std::vector<int> presses_by_frame;
    while (game.frame() < 2 * frames_per_minute) {
        presses_by_frame.push_back(game.stack().tally().presses);
        game.step({player.next_input(game)});
    }
    int most = 0;
    for (Frame end = frames_per_minute; end < game.frame(); ++end) {
        most = std::max(most, presses_by_frame[end] - presses_by_frame[end - frames_per_minute]);
    }
    CHECK(most <= skill.hand.presses_per_minute);
    CHECK(most <= 450);
    CHECK(most > skill.hand.presses_per_minute / 2);
    CHECK_FALSE(game.is_over());
}

TEST_CASE("two players of one strength soon stop mirroring each other") {
    const int strength = GENERATE(4, 8);
    int mirrored = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const Replay game = cpu_game(GameSetup::of(Mode::Versus, seed), {strength, strength}, 900);
        mirrored += game.inputs[0] == game.inputs[1] ? 1 : 0;
    }
    CHECK(mirrored <= 2);
}

TEST_CASE("a seed always gives the same game") {
    const GameSetup setup = GameSetup::of(Mode::Versus, 11, Level::modern(8));
    const Replay game = cpu_game(setup, {7, 7}, 3000);
    CHECK(game == cpu_game(setup, {7, 7}, 3000));
}

TEST_CASE("a strong player builds long chains and buries a weak one") {
    const RuleSet rules = GENERATE(RuleSet::Cascade, RuleSet::Arcade);
    const Game end =
        cpu_game(GameSetup::of(Mode::Versus, 5, Level::modern(10), rules), {9, 3}, 7200).play();
    CHECK(end.result() == Result::PlayerOneWins);
    CHECK(end.stack(0).tally().max_chain >= 4);
}

TEST_CASE("each strength has a quicker hand and eye than the one below") {
    for (int strength = 2; strength <= max_strength; ++strength) {
        const Skill below = Skill::of(strength - 1);
        const Skill skill = Skill::of(strength);
        CHECK(skill.hand.presses_per_minute > below.hand.presses_per_minute);
        CHECK(skill.reaction < below.reaction);
        CHECK(skill.reaction >= 12);
    }
}

}  // namespace panelfall
