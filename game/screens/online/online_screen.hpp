#pragma once

#include "engine/net/online_match.hpp"
#include "game/screens/play/human_player.hpp"
#include "game/view/board/game_view.hpp"
#include "game/widgets/menu.hpp"

namespace panelfall {

struct Signals;

/// A whole online match: waiting, the lobby, each game and its rematch. It opens no screen over
/// itself, because the other side must hear from it on every frame.
class OnlineScreen : public Screen {
public:
    /// `address` is shown while connecting: the host's own, or the one being joined.
    OnlineScreen(Context& context, std::unique_ptr<Link> link, Side side, std::string address);
    ~OnlineScreen() override;

    [[nodiscard]] const OnlineMatch& match() const { return match_; }

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override;
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] int stage() const override { return match_.round(); }
    [[nodiscard]] std::optional<Tune> tune() const override { return Tune::Menu; }
    void on_close() override { save_game(); }

private:
    enum class Page { Connecting, Lobby, Game, Failure };

    [[nodiscard]] LobbyChoices own_choices() const;
    void tick_match();
    void turn_to(Page page);
    void begin_game();
    void update_game();
    void end_game();
    void save_game();
    void save_mismatch();
    void fill_lobby_menu();

    void draw_notice(Canvas& canvas, const Text& message) const;
    void draw_connection(Canvas& canvas) const;

    std::string address_;
    std::uint64_t seed_;
    std::uint32_t date_;
    OnlineMatch match_;
    Page page_ = Page::Connecting;
    Menu menu_;
    std::int64_t ticks_ = 0;

    std::unique_ptr<Signals> signals_;
    std::optional<GameView> view_;
    HumanPlayer player_;
    std::uint8_t last_keys_ = 0;
    int shown_round_ = 0;
    int saved_round_ = 0;
    Frame frames_over_ = 0;
    /// While it runs, pausing once more leaves the game.
    Frame frames_to_confirm_leaving_ = 0;
    Text failure_note_;
};

}  // namespace panelfall
