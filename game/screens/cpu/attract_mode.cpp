#include "game/screens/cpu/attract_mode.hpp"

#include "engine/play/session.hpp"
#include "engine/search/cpu/cpu_player.hpp"
#include "game/widgets/board_look.hpp"

namespace panelfall {
namespace {

constexpr std::array<int, 2> attract_strengths{9, 8};
constexpr int attract_level = 7;
constexpr float attract_scale = 0.7F;
constexpr Frame attract_fade = 30;
/// The first minutes have the long chains.
constexpr Frame longest_bout = 2 * frames_per_minute;
constexpr Frame bout_afterglow = 150;

}  // namespace

struct AttractMode::Bout {
    explicit Bout(const GameSetup& setup) : session(setup) {}

    Session session;
    std::array<CpuPlayer, 2> players{CpuPlayer(attract_strengths[0]),
                                     CpuPlayer(attract_strengths[1])};
    Frame age = 0;
    Frame ends_at = longest_bout;
};

AttractMode::AttractMode(Context& context)
    : context_(context),
      seeds_(context.now().time_since_epoch().count()),
      boards_{BoardView({49, 221}, attract_scale), BoardView({709, 221}, attract_scale)} {
    start_bout();
}

AttractMode::~AttractMode() = default;

void AttractMode::start_bout() {
    GameSetup setup =
        GameSetup::of(Mode::Versus, seeds_.draw(1'000'000), Level::modern(attract_level));
    setup.countdown = false;
    auto bout = std::make_unique<Bout>(setup);
    for (int player = 0; player < max_players; ++player) {
        boards_[player].clear();
        boards_[player].listen(bout->session, player);
    }
    bout_ = std::move(bout);
}

void AttractMode::update() {
    if (++bout_->age >= bout_->ends_at) start_bout();
    const Game& game = bout_->session.game();
    if (game.is_over()) {
        bout_->ends_at = std::min(bout_->ends_at, bout_->age + bout_afterglow);
    } else {
        bout_->session.step(
            {bout_->players[0].next_input(game, 0), bout_->players[1].next_input(game, 1)});
    }
    for (int player = 0; player < max_players; ++player) boards_[player].update(game.stack(player));
}

void AttractMode::draw(Canvas& canvas) const {
    const Frame from_edge = std::min({bout_->age, bout_->ends_at - bout_->age, attract_fade});
    const auto fading = canvas.faded(static_cast<float>(from_edge) / attract_fade);
    for (int player = 0; player < max_players; ++player) {
        boards_[player].draw(canvas, board_look(context_), bout_->session.game().stack(player));
    }
}

}  // namespace panelfall
