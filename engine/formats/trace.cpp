#include "engine/formats/trace.hpp"

#include <charconv>
#include <cstring>

#include <fmt/format.h>

#include "engine/formats/names.hpp"

namespace panelfall {
namespace {

constexpr std::string_view zero_figures =
    "0,0 rise=0 speed=0 score=0 chain=0 freeze=0 stop=0 health=0 shake=0 queued=0 ";

Cells metal_cells(const Grid& grid) {
    Cells cells;
    for (const Slab& slab : grid.slabs()) {
        if (slab.metal) cells |= slab.cells();
    }
    return cells;
}

}  // namespace

char phase_letter(const Grid& grid, Cell cell) {
    char letter = 'w';
    if (grid.blocks().contains(cell)) letter = "wshfmcx"[static_cast<int>(grid.phase(cell))];
    if (grid.falling_slab_cells().contains(cell)) letter = 'f';
    if (grid.matched_slab_cells().contains(cell)) letter = 'm';
    const bool tracked = grid.combos().tracked().contains(cell);
    return tracked ? static_cast<char>(letter - 'a' + 'A') : letter;
}

TraceLine::TraceLine() {
    figures_length_ =
        static_cast<int>(zero_figures.copy(figures_text_.data(), figures_text_.size()));
    int start = -1;
    for (int& figure_start : figure_starts_) {
        figure_start = start = static_cast<int>(zero_figures.find('0', start + 1));
    }
    figure_lengths_.fill(1);
    board_.fill('.');
    for (int row = 0; row <= grid_rows; ++row) board_[(row + 1) * row_length - 1] = '/';
}

bool TraceLine::update(const Stack& stack) {
    const bool figures_changed = update_figures(stack);
    if (stack.grid_changed_at() < board_frame_) return figures_changed;
    board_frame_ = stack.frame();
    return update_board(stack) || figures_changed;
}

bool TraceLine::update_figures(const Stack& stack) {
    const Position cursor = stack.cursor().position();
    const Figures figures{cursor.row,     cursor.column, stack.rise(),           stack.speed(),
                          stack.score(),  stack.chain(), stack.freeze(),         stack.stop(),
                          stack.health(), stack.shake(), stack.incoming().size()};
    bool changed = false;
#pragma GCC unroll 11
    for (std::size_t index = 0; index < figures.size(); ++index) {
        if (figures[index] == figures_[index]) continue;
        set_figure(index, figures[index]);
        changed = true;
    }
    return changed;
}

void TraceLine::set_figure(std::size_t index, int value) {
    figures_[index] = value;
    const fmt::format_int digits(value);
    char* const start = &figures_text_[figure_starts_[index]];
    if (const int growth = static_cast<int>(digits.size()) - figure_lengths_[index]; growth != 0) {
        const char* const rest = start + figure_lengths_[index];
        std::memmove(start + digits.size(), rest, &figures_text_[figures_length_] - rest);
        for (std::size_t later = index + 1; later < figures_.size(); ++later) {
            figure_starts_[later] += growth;
        }
        figure_lengths_[index] += growth;
        figures_length_ += growth;
    }
    std::memcpy(start, digits.data(), digits.size());
}

bool TraceLine::update_board(const Stack& stack) {
    const Grid& grid = stack.grid();
    const Cells blocks = grid.blocks();
    const Cells metal = metal_cells(grid);
    const Cells tracked = grid.combos().tracked();
    const auto& bits = grid.colour_bits();
    const Look look{bits[0] & blocks,
                    bits[1] & blocks,
                    bits[2] & blocks,
                    bits[3] & blocks,
                    grid.swapping() & blocks,
                    grid.hovering(),
                    grid.dropping(),
                    grid.matched(),
                    grid.clearing(),
                    grid.popped(),
                    grid.slab_cells(),
                    grid.falling_slab_cells(),
                    grid.matched_slab_cells(),
                    metal,
                    tracked};
    Cells changed;
    for (std::size_t i = 0; i < look.size(); ++i) changed |= look[i] ^ look_[i];
    if (changed.empty() && preview_ == stack.preview()) return false;

    look_ = look;
    preview_ = stack.preview();
    top_row_ = grid.occupied().top_row();
    for (int column = 0; column < board_columns && preview_[column] != no_colour; ++column) {
        board_[2 * column] = static_cast<char>('0' + preview_[column]);
        board_[2 * column + 1] = 'w';
    }
    for (const Cell cell : changed - grid.occupied()) std::memcpy(place_of(cell), "..", 2);
    for (const Cell cell : changed& grid.occupied()) {
        char* const place = place_of(cell);
        const char slab = metal.contains(cell) ? '%' : '#';
        place[0] = blocks.contains(cell) ? static_cast<char>('0' + grid.colour(cell)) : slab;
        place[1] = phase_letter(grid, cell);
    }
    return true;
}

char* TraceLine::write(char* out) const {
    // Copying whole buffers is faster than copying just their used parts.
    std::memcpy(out, figures_text_.data(), figures_text_.size());
    out += figures_length_;
    std::memcpy(out, board_.data(), board_.size());
    out += (top_row_ + 1) * row_length;
    out[-1] = '\n';
    return out;
}

void Tracer::append_frame(const Game& game, std::string& text) {
    constexpr int head_length = 12;
    std::array<char, max_players*(head_length + TraceLine::max_length)> lines;
    char* end = lines.data();
    for (int player = 0; player < game.player_count(); ++player) {
        if (!lines_[player].update(game.stack(player))) continue;
        end = std::to_chars(end, end + head_length, static_cast<unsigned>(game.frame() - 1)).ptr;
        end = lines_[player].write(std::copy_n(player == 0 ? " p1 " : " p2 ", 4, end));
    }
    if (end != lines.data()) text.append(lines.data(), end - lines.data());
}

void Tracer::append_end(const Game& game, std::string& text) {
    text += fmt::format("end frames={} result={} scores={}", game.frame(), name_of(game.result()),
                        game.stack(0).score());
    if (game.player_count() == 2) text += fmt::format(",{}", game.stack(1).score());
    text += '\n';
}

std::string state_text(const Game& game) {
    std::string text(max_players * TraceLine::max_length, ' ');
    char* end = text.data();
    for (int player = 0; player < game.player_count(); ++player) {
        TraceLine line;
        line.update(game.stack(player));
        end = line.write(end);
    }
    text.resize(end - text.data());
    return text;
}

std::uint32_t checksum(const Game& game) {
    return checksum_of_text(state_text(game));
}

std::uint32_t checksum_of_text(std::string_view state_text) {
    // FNV-1a
    std::uint32_t hash = 2166136261U;
    for (const char character : state_text) {
        hash = (hash ^ static_cast<unsigned char>(character)) * 16777619U;
    }
    return hash;
}

}  // namespace panelfall
