#pragma once

#include "game/screens/play/human_player.hpp"
#include "game/screens/play/play_plan.hpp"
#include "game/view/board/game_view.hpp"

namespace panelfall {

class Session;

/// One game, from its countdown to its results. However it ends, it is saved as a replay.
class PlayScreen : public Screen {
public:
    PlayScreen(Context& context, PlayPlan plan);
    ~PlayScreen() override;

    [[nodiscard]] const Game& game() const;

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override { return view_.labels.heading; }
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] int stage() const override;
    [[nodiscard]] std::optional<Tune> tune() const override;

    void on_return() override;
    void on_focus_lost() override;
    void on_close() override;

private:
    struct Player {
        std::optional<HumanPlayer> person;
        InputSource source;
        /// Until the first swap or raise, a person may still change between keys and mouse.
        bool has_method = false;
    };

    /// Starts the session anew, and plays the replay so far into it.
    void rebuild_session();
    void follow_device(int player);
    void step();
    void pause();
    void finish();
    /// Saves the replay and enters the score. Returns the place in the table, or 0.
    int save();
    /// The same plan for a further game.
    [[nodiscard]] PlayPlan next_plan(std::array<int, max_players> wins) const;
    [[nodiscard]] Sound closing_sound() const;

    PlayPlan plan_;
    Replay replay_;
    std::unique_ptr<Session> session_;
    GameView view_;
    std::array<Player, max_players> players_;
    /// A game that is taken over stands still for a count of its own.
    std::optional<Frame> frames_to_ready_;
    Frame frames_over_ = 0;
    bool is_saved_ = false;
    Results results_;
};

/// The background that suits a game.
[[nodiscard]] int scenery_of(const GameSetup& setup);

}  // namespace panelfall
