#pragma once

#include "engine/play/game.hpp"
#include "game/view/board/board_view.hpp"
#include "game/view/board/hud.hpp"

namespace panelfall {

/// A whole Game across the layout area: wells, figures, garbage on its way, the countdown and the
/// result. It is used as a BoardView is.
class GameView {
public:
    struct Labels {
        Text heading;
        /// An empty one reads "Player 1".
        std::array<std::string, max_players> names{};
        /// With more than one win needed, each is a star.
        std::array<int, max_players> wins{};
        int wins_needed = 1;
        /// The score to beat, or 0.
        int best_score = 0;
    };

    explicit GameView(const GameSetup& setup);
    ~GameView();

    void listen(Signals& signals);
    /// Also quickens the music in danger. Winning and losing are the screen's to sound.
    void update(const Game& game, Mixer* mixer = nullptr);
    void clear();
    void draw(Canvas& canvas, const BoardLook& look, const Game& game) const;

    [[nodiscard]] const BoardView& board(int player) const { return boards_[player]; }

    Labels labels;
    /// While it is off, as for a predicted game, nobody is shown to have won or lost.
    bool result_is_final = true;

private:
    struct Hearing;
    /// On its way from a match to the tray.
    struct Spark {
        int player;
        Point from;
        Frame age = 0;
    };
    /// The frames since each figure changed.
    struct Ages {
        Frame score = frames_per_second;
        Frame chain = frames_per_second;
    };

    void hear_matches(const Game& game);
    void sound(const Game& game, Mixer& mixer) const;

    [[nodiscard]] Rect tray(int player) const;
    [[nodiscard]] HudItem clock_item(const Theme& theme, const Game& game) const;
    [[nodiscard]] std::vector<HudItem> player_items(const Theme& theme, const Game& game,
                                                    int player) const;
    void draw_solo_panels(Canvas& canvas, const Theme& theme, const Game& game) const;
    void draw_duel_panels(Canvas& canvas, const Theme& theme, const Game& game) const;
    void draw_attacks(Canvas& canvas, const Theme& theme, const Game& game) const;
    void draw_result(Canvas& canvas, const Theme& theme, const Game& game, int player) const;

    int players_;
    bool has_garbage_;
    std::array<Text, max_players> levels_;
    std::array<BoardView, max_players> boards_;
    std::array<Ages, max_players> ages_;
    std::vector<Spark> sparks_;
    Frame last_frame_ = -1;
    Frame frames_over_ = 0;
    std::unique_ptr<Hearing> hearing_;
};

}  // namespace panelfall
