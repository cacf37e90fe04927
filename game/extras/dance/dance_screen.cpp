#include "game/extras/dance/dance_screen.hpp"

#include "game/widgets/dialog.hpp"
#include "game/widgets/menu_screen.hpp"

namespace panelfall {
namespace {

constexpr const char* dance_best_name = "dance-combo/best";

struct ArrowKeys {
    Arrow arrow;
    Key key;
    Key letter;
    Action action;
};

constexpr std::array<ArrowKeys, 4> arrow_keys{{{Arrow::Left, Key::Left, Key::A, Action::Left},
                                               {Arrow::Down, Key::Down, Key::S, Action::Down},
                                               {Arrow::Up, Key::Up, Key::W, Action::Up},
                                               {Arrow::Right, Key::Right, Key::D, Action::Right}}};

}  // namespace

DanceScreen::DanceScreen(Context& context, std::uint64_t seed)
    : Screen(context), seed_(seed), game_(seed, context.progress().of(dance_best_name)) {}

void DanceScreen::update() {
    const auto& input = context().input();
    const DanceGame::Phase before = game_.phase();
    if (before == DanceGame::Phase::Over) {
        if (leave_on_back(context())) return;
        if (input.pressed(Action::Confirm) || next_round_button().clicked(input))
            game_.next_round();
    } else if (input.pressed(Action::Pause) || input.pressed(Action::Back)) {
        pause();
        return;
    }
    for (const Arrow arrow : pressed_arrows()) step(arrow);
    game_.advance(frame_time);
    if (game_.phase() != before) enter_phase();

    if (game_.phase() == DanceGame::Phase::Entering && game_.arrows_done() == 0 &&
        game_.stumble().is_finished()) {
        dancer_.take(Dancer::Move::Idle);
    }
    // The last arrow's pose shows for a moment before the cheer.
    if (game_.phase() == DanceGame::Phase::Hit && game_.time_in_phase() > Seconds{0.25} &&
        dancer_.move() != Dancer::Move::Cheer) {
        dancer_.take(Dancer::Move::Cheer);
    }
    dancer_.advance(frame_time);
    music_time_ += frame_time;
    for (Timer& glow : button_glows_) glow.advance(frame_time);
}

Text DanceScreen::title() const {
    if (game_.phase() == DanceGame::Phase::Over) {
        return Text{"{}: round over", "{}: Runde vorbei"}.with(heading());
    }
    const std::size_t combo =
        game_.results().size() + (game_.phase() == DanceGame::Phase::Entering ? 1 : 0);
    return combo == 1 ? heading() : Text{"{}: {} of 10", "{}: {} von 10"}.with(heading(), combo);
}

std::vector<Hint> DanceScreen::hints() const {
    if (game_.phase() == DanceGame::Phase::Over) {
        return {{Action::Confirm, next_round_button().label}, back_hint()};
    }
    return {{Directions{}, {"Dance (or W A S D)", "Tanzen (oder W A S D)"}},
            {Action::Pause, "Pause"}};
}

void DanceScreen::on_focus_lost() {
    if (game_.phase() != DanceGame::Phase::Over && !game_.is_paused()) pause();
}

std::vector<Arrow> DanceScreen::pressed_arrows() const {
    const auto& input = context().input();
    std::vector<Arrow> arrows;
    // Two quick keys may fall into one frame, and their order matters.
    for (const Key key : input.keyboard().presses()) {
        for (const ArrowKeys& keys : arrow_keys) {
            if (key == keys.key || key == keys.letter) arrows.push_back(keys.arrow);
        }
    }
    if (!arrows.empty()) return arrows;
    for (const ArrowKeys& keys : arrow_keys) {
        if (input.pressed(keys.action) || input.mouse().clicked(button_area(keys.arrow))) {
            arrows.push_back(keys.arrow);
        }
    }
    return arrows;
}

void DanceScreen::step(Arrow arrow) {
    button_glows_[static_cast<int>(arrow)] = Timer(Seconds{0.25});
    const DanceGame::Step result = game_.step(arrow);
    if (result == DanceGame::Step::Wrong) {
        dancer_.take(Dancer::Move::Stumble);
        context().sound().play(Sound::DanceMiss);
    } else if (result != DanceGame::Step::Ignored) {
        dancer_.take(static_cast<Dancer::Move>(arrow));
        context().sound().play(Sound::DanceStep, {.index = game_.arrows_done() - 1});
    }
}

void DanceScreen::pause() {
    game_.set_paused(true);
    context().sound().set_music_paused(true);
    context().sound().play(Sound::Pause);
    context()
        .push<Dialog>(Text{"Paused", "Pause"})
        .answer({"Resume", "Weiter"})
        .answer({"Leave", "Verlassen"}, [this] { context().pop(); });
}

void DanceScreen::enter_phase() {
    Mixer& sound = context().sound();
    switch (game_.phase()) {
        case DanceGame::Phase::Entering: break;
        case DanceGame::Phase::Hit: sound.play(Sound::DanceHit); break;
        case DanceGame::Phase::Missed:
            sound.play(Sound::DanceTooSlow);
            dancer_.take(Dancer::Move::Slump);
            break;
        case DanceGame::Phase::Over:
            context().progress().raise(dance_best_name, game_.score());
            sound.play(game_.is_won() ? Sound::Win : Sound::Loss);
            dancer_.take(game_.is_won() ? Dancer::Move::Cheer : Dancer::Move::Slump);
            break;
    }
}

}  // namespace panelfall
