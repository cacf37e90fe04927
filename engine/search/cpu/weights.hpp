#pragma once

#include <array>
#include <string_view>

namespace panelfall {

/// What the CPU cares for.
struct Weights {
    /// For each cell of garbage earned. It is the measure of the others.
    int cell = 100;
    /// For each link of the longest chain, times its length.
    int chain_growth = 33;
    /// For a fall that there is still time to turn into a link, and for each link before it.
    int open_fall = 250;
    int open_chain = 0;
    /// For garbage whose colours are still to show.
    int open_slab = 730;
    /// For each block, and against the square of each row's worth short of or beyond a full board.
    int block = 90;
    int full_board = 52;
    int too_few = 25;
    int too_many = 403;
    /// Against the square of each block short of the thirty that digging needs.
    int famine = 22;
    /// A block under garbage, where raising cannot replace it and a high stack digs faster.
    int buried_block = 70;
    /// Against each frame until matched garbage turns.
    int slab_wait = 3;
    /// Against each link beyond this length, times how far beyond: an open chain sends nothing.
    int enough_chain = 11;
    int buried_chain = 3;
    int overlong = 200;
    /// Against each cell of garbage on the board or on its way.
    int garbage = 77;
    /// Against uneven columns, and each gap below the highest of them.
    int roughness = 19;
    int gap = 20;
    /// Against the square of each row of blocks above a full board.
    int tower = 90;
    /// For neighbours of one colour.
    int pair = 0;
    /// For a pair that tops a column, and for each colour that such a pair could be given.
    int top_pair = 42;
    int top_colour = 2;
    /// The same for the highest columns, on which garbage rests.
    int peak_colour = 0;
    /// Against a top with no line in it, where garbage would be out of reach.
    int dead_top = 200;
    /// Against having no time left, falling to nothing at `safe_frames`.
    int danger = 1450;
    int safe_frames = 125;
    /// Against each frame and each press used, and for each press saved up.
    int frame = 1;
    int press = 14;
    int saved_press = 16;
    /// How much less a gain counts for each frame that it is put off, in ten-thousandths.
    int impatience = 13;

    bool operator==(const Weights&) const = default;
};

struct WeightName {
    std::string_view name;
    int Weights::*weight;
    /// A change that is just large enough to tell in play.
    int step;
};

inline constexpr std::array<WeightName, 30> weight_names{{
    {"cell", &Weights::cell, 0},
    {"chain_growth", &Weights::chain_growth, 12},
    {"open_fall", &Weights::open_fall, 100},
    {"open_chain", &Weights::open_chain, 15},
    {"open_slab", &Weights::open_slab, 160},
    {"block", &Weights::block, 30},
    {"full_board", &Weights::full_board, 3},
    {"too_few", &Weights::too_few, 15},
    {"too_many", &Weights::too_many, 100},
    {"famine", &Weights::famine, 8},
    {"buried_block", &Weights::buried_block, 35},
    {"slab_wait", &Weights::slab_wait, 2},
    {"enough_chain", &Weights::enough_chain, 2},
    {"buried_chain", &Weights::buried_chain, 1},
    {"overlong", &Weights::overlong, 70},
    {"garbage", &Weights::garbage, 25},
    {"roughness", &Weights::roughness, 5},
    {"gap", &Weights::gap, 10},
    {"tower", &Weights::tower, 35},
    {"pair", &Weights::pair, 6},
    {"top_pair", &Weights::top_pair, 15},
    {"top_colour", &Weights::top_colour, 7},
    {"peak_colour", &Weights::peak_colour, 25},
    {"dead_top", &Weights::dead_top, 100},
    {"danger", &Weights::danger, 700},
    {"safe_frames", &Weights::safe_frames, 40},
    {"frame", &Weights::frame, 2},
    {"press", &Weights::press, 5},
    {"saved_press", &Weights::saved_press, 9},
    {"impatience", &Weights::impatience, 6},
}};
static_assert(sizeof(Weights) == weight_names.size() * sizeof(int));

}  // namespace panelfall
