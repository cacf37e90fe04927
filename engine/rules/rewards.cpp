#include "engine/rules/rewards.hpp"

#include <algorithm>
#include <array>

namespace panelfall {

int match_score(int size, int chain) {
    static constexpr std::array<std::int16_t, 14> for_chain{0,   0,   50,  80,   150,  300,  400,
                                                            500, 700, 900, 1100, 1300, 1500, 1800};
    static constexpr std::array<std::int16_t, 31> for_size{
        0,   0,   0,   0,   20,  30,  50,  60,  70,  80,  100, 140,  170,  210,  250, 290,
        340, 390, 440, 490, 550, 610, 680, 750, 820, 900, 980, 1060, 1150, 1240, 1330};
    return (chain <= 13 ? for_chain[chain] : 0) + for_size[std::min(size, 30)];
}

Frame stop_frames(const Level& level, int size, bool is_link, int chain, bool topped_out) {
    if (!is_link && size <= 3) return 0;
    if (level.stop_formula == StopFormula::Classic) {
        if (topped_out) return level.danger_stop;
        return is_link ? level.chain_stop : level.combo_stop;
    }
    if (topped_out) {
        return is_link ? level.danger_stop + level.danger_step * ((chain > 4 ? 6 : chain) - 1)
                       : level.chain_stop + level.stop_step * (size < 9 ? 2 : 3);
    }
    return is_link ? level.chain_stop + level.stop_step * std::min(chain, 13)
                   : level.combo_stop + level.stop_step * size;
}

std::span<const std::uint8_t> attack_widths(int size) {
    static constexpr std::array<std::uint8_t, 4> singles{3, 4, 5, 6};
    static constexpr std::array<std::array<std::uint8_t, 2>, 5> pairs{
        {{3, 4}, {4, 4}, {5, 5}, {5, 6}, {6, 6}}};
    static constexpr std::array<std::uint8_t, 8> full_rows{6, 6, 6, 6, 6, 6, 6, 6};
    if (size < 4) return {};
    if (size <= 7) return std::span(singles).subspan(size - 4, 1);
    if (size <= 12) return pairs[size - 8];
    if (size == 13) return std::span(full_rows).first(3);
    if (size <= 19) return std::span(full_rows).first(4);
    return std::span(full_rows).first(size <= 26 ? 6 : 8);
}

}  // namespace panelfall
