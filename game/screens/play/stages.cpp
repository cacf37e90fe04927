#include "game/screens/play/stages.hpp"

#include "engine/formats/json.hpp"
#include "engine/formats/names.hpp"
#include "game/resources/resources.hpp"

namespace panelfall {
namespace {

struct Stage {
    Level level;
    int rows;
};

const std::vector<Stage>& all_stages() {
    static const auto stages = [] {
        std::vector<Stage> read;
        for (const Json& stage : Json::parse(resource("stages/stages.json"))["stages"].items()) {
            // As in endless play, easy has five colours.
            read.push_back({parse_level(stage["level"].text(), Mode::Endless),
                            stage["rows"].integer(0, max_frames)});
        }
        return read;
    }();
    return stages;
}

}  // namespace

int stage_count() {
    return static_cast<int>(all_stages().size());
}

GameSetup stage_setup(int stage, std::uint64_t seed, RuleSet rules) {
    const Stage& figures = all_stages().at(stage - 1);
    GameSetup setup = GameSetup::of(Mode::StageClear, seed, figures.level, rules);
    setup.stage = stage;
    setup.stage_rows = figures.rows;
    return setup;
}

}  // namespace panelfall
