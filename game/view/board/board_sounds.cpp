#include "game/view/board/board_sounds.hpp"

#include "game/sound/mixer.hpp"

namespace panelfall {

void play_sound_of(const Event& event, const Stack& stack, Mixer& mixer, float pan) {
    const auto play = [&](Sound sound, int level = 1, int index = 0) {
        mixer.play(sound, {level, index, pan});
    };
    using enum Event::Type;
    switch (event.type) {
        case MatchStarted:
            return play(event.value > 3 ? Sound::BigMatch : Sound::Match, event.value);
        case ComboExtended: return play(Sound::Chain, event.value + 1);
        case ComboFinished: return play(Sound::ChainEnd, event.value + 1);
        case CursorMoved: return play(Sound::Cursor);
        case SwapStarted: return play(Sound::Swap);
        case SwapRefused: return play(Sound::SwapRefused);
        case BlockPopped: return play(Sound::Pop, std::max(stack.chain(), 1), event.index - 1);
        case BlocksLanded: return play(Sound::Land);
        case SlabsLanded:
            return event.value > 0 ? play(Sound::SlabLand, event.cells.size()) : play(Sound::Land);
        case SpeedRose: return play(Sound::SpeedUp);
        case GarbageArrived: return play(Sound::AttackArrived);
        default: return;
    }
}

}  // namespace panelfall
