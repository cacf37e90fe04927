#include "game/view/board/game_view.hpp"

#include "engine/formats/names.hpp"
#include "engine/play/signals.hpp"
#include "game/sound/mixer.hpp"
#include "game/view/board/attack_view.hpp"
#include "game/view/board/banners.hpp"
#include "game/view/board/game_words.hpp"
#include "game/view/easing.hpp"
#include "game/view/look.hpp"

namespace panelfall {
namespace {

constexpr float wells_top = 76;
constexpr float panels_top = wells_top - well_frame;
constexpr float panels_bottom = wells_top + well_height + well_frame;
constexpr float solo_panel_width = 200;
constexpr float solo_left_panel = 104;
constexpr float solo_right_panel = 656;
constexpr float duel_panel_width = 134;
constexpr std::array<float, max_players> duel_panels{342, 484};
constexpr Frame spark_frames = 28;
constexpr Frame last_frames = 10 * frames_per_second;

Point well_corner(std::size_t players, int player) {
    return {players == 1 ? 336.F : player == 0 ? 32.F : 640.F, wells_top};
}

float pulse(Frame age) {
    return 1 - ease_out(static_cast<float>(age) / 16);
}

}  // namespace

struct GameView::Hearing {
    struct Attack {
        int player;
        Cells blocks;
    };

    std::vector<Attack> attacks;
    bool has_sent = false;
    std::array<Subscription, 3> subscriptions;
};

GameView::GameView(const GameSetup& setup)
    : labels{label_of(setup)},
      players_(static_cast<int>(setup.players.size())),
      has_garbage_(setup.mode == Mode::Versus || setup.mode == Mode::VersusSelf ||
                   setup.mode == Mode::Training),
      levels_{label_of(setup.players.front().level), label_of(setup.players.back().level)},
      boards_{BoardView(well_corner(players_, 0)), BoardView(well_corner(players_, 1))},
      hearing_(std::make_unique<Hearing>()) {}

GameView::~GameView() = default;

void GameView::listen(Signals& signals) {
    for (int player = 0; player < players_; ++player) boards_[player].listen(signals, player);
    hearing_->subscriptions[0] = signals.match_started.connect([this](const MatchStarted& match) {
        if (match.blocks.size() > 3) hearing_->attacks.push_back({match.player, match.blocks});
    });
    hearing_->subscriptions[1] = signals.combo_extended.connect([this](const ComboExtended& link) {
        ages_[link.player].chain = 0;
        hearing_->attacks.push_back({link.player, link.blocks});
    });
    hearing_->subscriptions[2] = signals.any_event.connect([this](Frame, const Event& event) {
        if (event.type == Event::Type::BlockPopped) ages_[event.player].score = 6;
        if (event.type == Event::Type::GarbageSent) hearing_->has_sent = has_garbage_;
    });
}

void GameView::update(const Game& game, Mixer* mixer) {
    for (int player = 0; player < players_; ++player) {
        BoardView& board = boards_[player];
        board.options.shows_loss = result_is_final;
        if (game.mode() == Mode::StageClear) board.options.clear_line = game.clear_line();
        board.update(game.stack(player), mixer);
        ++ages_[player].score;
        ++ages_[player].chain;
    }
    hear_matches(game);
    if (mixer != nullptr && game.frame() != last_frame_) sound(game, *mixer);
    hearing_->has_sent = false;
    last_frame_ = game.frame();
    frames_over_ = game.is_over() && result_is_final ? frames_over_ + 1 : 0;
}

void GameView::hear_matches(const Game& game) {
    for (Spark& spark : sparks_) ++spark.age;
    std::erase_if(sparks_, [](const Spark& spark) { return spark.age >= spark_frames; });
    for (const auto& [player, blocks] : hearing_->attacks) {
        if (!has_garbage_) break;
        sparks_.push_back(
            {player, boards_[player].place_of(blocks.lowest(), game.stack(player)).centre()});
    }
    hearing_->attacks.clear();
}

void GameView::sound(const Game& game, Mixer& mixer) const {
    const Stack& first = game.stack(0);
    if (first.start_frame() > 0) play_countdown(mixer, first.start_frame() - game.frame());
    if (hearing_->has_sent) mixer.play(Sound::AttackSent);
    const Frame left = game.frames_left().value_or(max_frames);
    if (left > 0 && left <= last_frames / 2 && left % frames_per_second == 0) {
        mixer.play(Sound::Countdown);
    }
    mixer.set_urgent(is_in_danger(first) || is_in_danger(game.stack(players_ - 1)) ||
                     left <= last_frames);
}

void GameView::clear() {
    for (BoardView& board : boards_) board.clear();
    ages_ = {};
    sparks_.clear();
    hearing_->attacks.clear();
    hearing_->has_sent = false;
    last_frame_ = -1;
    frames_over_ = 0;
}

void GameView::draw(Canvas& canvas, const BoardLook& look, const Game& game) const {
    const Theme& theme = look.theme;
    players_ == 1 ? draw_solo_panels(canvas, theme, game) : draw_duel_panels(canvas, theme, game);
    for (int player = 0; player < players_; ++player) {
        const Stack& stack = game.stack(player);
        boards_[player].draw(canvas, look, stack);
        if (frames_over_ > 0) {
            draw_result(canvas, theme, game, player);
        } else if (stack.start_frame() > 0) {
            draw_countdown(canvas, theme, boards_[player].well(),
                           stack.start_frame() - game.frame());
        }
    }
    if (has_garbage_) draw_attacks(canvas, theme, game);
}

HudItem GameView::clock_item(const Theme& theme, const Game& game) const {
    const Text label{"TIME", "ZEIT"};
    const std::optional<Frame> left = game.frames_left();
    if (!left) return {label, clock_text(std::max(0, game.frame() - game.stack(0).start_frame()))};
    // The last frame of play is the one after the last whole second.
    const Frame shown = std::max(0, *left - 1) + frames_per_second - 1;
    if (*left > last_frames) return {label, clock_text(shown)};
    return {.label = label,
            .value = clock_text(shown),
            .color = theme.bad,
            .pulse = game.is_over() ? 0 : pulse(frames_per_second - 1 - shown % frames_per_second)};
}

std::vector<HudItem> GameView::player_items(const Theme& theme, const Game& game,
                                            int player) const {
    const Stack& stack = game.stack(player);
    std::vector<HudItem> items{{.label = {"SCORE", "PUNKTE"},
                                .value = figure_label(stack.score()),
                                .pulse = pulse(ages_[player].score)}};
    if (labels.best_score > 0) {
        items.push_back({{"RECORD", "REKORD"},
                         figure_label(std::max(labels.best_score, stack.score())),
                         stack.score() > labels.best_score ? theme.good : theme.dim_text});
    }
    if (const int chain = stack.chain(); chain > 0) {
        items.push_back({.label = {"CHAIN", "KETTE"},
                         .value = chain_label(chain),
                         .color = chain_color(theme, chain).lighter(0.25F),
                         .pulse = pulse(ages_[player].chain)});
    } else {
        items.push_back(
            {{"BEST CHAIN", "BESTE KETTE"}, chain_label(stack.tally().max_chain), theme.dim_text});
    }
    items.push_back(stop_item(theme, stack));
    items.push_back(health_item(theme, stack));
    return items;
}

void GameView::draw_solo_panels(Canvas& canvas, const Theme& theme, const Game& game) const {
    std::vector<HudItem> items{clock_item(theme, game),
                               {{"LEVEL", "STUFE"}, levels_[0]},
                               {{"SPEED", "TEMPO"}, std::to_string(game.stack(0).speed())}};
    if (game.mode() == Mode::StageClear) {
        const bool is_risen = game.clear_line() >= 0;
        const Cells above = game.stack(0).grid().blocks() - Cells::up_to(game.clear_line());
        items.push_back({is_risen ? Text{"OVER THE LINE", "ÜBER DER LINIE"}
                                  : Text{"ROWS TO THE LINE", "REIHEN BIS ZUR LINIE"},
                         std::to_string(is_risen ? above.size() : -game.clear_line()),
                         theme.accent});
    }
    draw_hud(canvas, theme, {solo_left_panel, panels_top}, solo_panel_width, labels.heading,
             theme.accent, items);
    draw_hud(canvas, theme, {solo_right_panel, panels_top}, solo_panel_width,
             player_label(labels.names[0], 0), theme.frame.lighter(0.3F),
             player_items(theme, game, 0));
}

void GameView::draw_duel_panels(Canvas& canvas, const Theme& theme, const Game& game) const {
    const Rect clock{duel_panels[0], 16, duel_panels[1] + duel_panel_width - duel_panels[0], 84};
    draw_panel(canvas, theme, clock);
    canvas.text(labels.heading, {clock.centre().x, clock.y + 20},
                {.size = 18, .color = theme.dim_text, .align = Align::Centre, .max_width = 250});
    const HudItem time = clock_item(theme, game);
    canvas.text(time.value, {clock.centre().x, clock.y + 54},
                {.size = 38,
                 .color = time.color.value_or(theme.text),
                 .align = Align::Centre,
                 .max_width = 110});

    for (int player = 0; player < max_players; ++player) {
        const Color color = player_color(theme, player);
        const int stars = labels.wins_needed > 1 ? std::min(labels.wins_needed, 3) : 0;
        for (int star = 0; star < stars; ++star) {
            const float x =
                player == 0 ? clock.x + 22 + 23.F * star : clock.right() - 22 - 23.F * star;
            canvas.star({x, clock.y + 55}, 11.5F, 5.5F, 5,
                        star < labels.wins[player] ? color : theme.panel_edge);
        }
        std::vector<HudItem> items = player_items(theme, game, player);
        items.insert(items.end() - 2, {{"LEVEL", "STUFE"}, levels_[player]});
        draw_hud(canvas, theme, {duel_panels[player], clock.bottom() + 12}, duel_panel_width,
                 player_label(labels.names[player], player), color, items);
    }
}

Rect GameView::tray(int player) const {
    if (players_ == 2) return {duel_panels[player], 476, duel_panel_width, panels_bottom - 476};
    // A training opponent's is on the left.
    return {player == 0 ? solo_right_panel : solo_left_panel, 476, solo_panel_width,
            panels_bottom - 476};
}

void GameView::draw_attacks(Canvas& canvas, const Theme& theme, const Game& game) const {
    for (int player = 0; player < players_; ++player) {
        draw_tray(canvas, theme, tray(player), pieces_gathered(game.stack(player)));
    }
    if (game.mode() == Mode::Training) {
        const auto& pieces = game.training_queue().pieces();
        draw_tray(canvas, theme, tray(1), {pieces.begin(), pieces.end()}, "TRAINER");
    }
    for (int player = 0; player < players_; ++player) {
        const Rect well = boards_[player].well();
        const Rect from = tray(game.mode() == Mode::VersusSelf ? player : 1 - player);
        draw_threats(canvas, theme, game, player,
                     {well.x - well_frame, 16, well.width + 2 * well_frame, 44},
                     {from.centre().x, from.y + 52});
    }
    for (const Spark& spark : sparks_) {
        const Rect to = tray(spark.player);
        const float time = static_cast<float>(spark.age) / spark_frames;
        // It shows once it is clear of the match's card.
        const auto fading = canvas.faded(5 * time - 1);
        const Point head = draw_comet(canvas, spark.from, {to.centre().x, to.y + 52}, time, 22,
                                      player_color(theme, spark.player));
        canvas.star(head, 12, 4, 4, white);
    }
}

void GameView::draw_result(Canvas& canvas, const Theme& theme, const Game& game, int player) const {
    const Rect well = boards_[player].well();
    const auto banner = [&](const Text& words, Color color, bool celebrates = false) {
        if (celebrates) draw_confetti(canvas, theme, well, frames_over_);
        draw_banner(canvas, theme, well, words, color, frames_over_);
    };
    switch (game.result()) {
        case Result::PlayerOneWins:
        case Result::PlayerTwoWins:
            if ((game.result() == Result::PlayerOneWins) == (player == 0)) {
                return banner({"WINNER", "SIEG"}, theme.accent, true);
            }
            return banner({"BEATEN", "BESIEGT"}, theme.bad);
        case Result::Draw: return banner({"DRAW", "REMIS"}, theme.dim_text);
        case Result::ToppedOut: return banner({"GAME OVER", "VORBEI"}, theme.bad);
        case Result::Cleared: return banner({"CLEAR!", "GESCHAFFT!"}, theme.good, true);
        default: return banner({"TIME UP", "ZEIT UM"}, theme.accent);
    }
}

}  // namespace panelfall
