#include "engine/formats/trace.hpp"

#include <charconv>
#include <cstring>

#include <fmt/format.h>

#include "engine/formats/names.hpp"

namespace panelfall {
namespace {

constexpr std::array<std::string_view, 11> figure_labels{
    "",         ",",      " rise=",   " speed=", " score=", " chain=",
    " freeze=", " stop=", " health=", " shake=", " queued="};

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
    figures_.fill(-1);
    board_.fill('.');
    for (int row = 0; row <= grid_rows; ++row) board_[(row + 1) * row_length - 1] = '/';
}

bool TraceLine::update(const Stack& stack) {
    const bool figures_changed = update_figures(stack);
    return update_board(stack) || figures_changed;
}

bool TraceLine::update_figures(const Stack& stack) {
    const Position cursor = stack.cursor().position();
    const Figures figures{cursor.row,     cursor.column, stack.rise(),           stack.speed(),
                          stack.score(),  stack.chain(), stack.freeze(),         stack.stop(),
                          stack.health(), stack.shake(), stack.incoming().size()};
    const auto first = std::mismatch(figures.begin(), figures.end(), figures_.begin()).first;
    if (first == figures.end()) return false;

    auto index = static_cast<std::size_t>(first - figures.begin());
    for (char* at = &figures_text_[figure_starts_[index]]; index < figures.size(); ++index) {
        at = std::copy(figure_labels[index].begin(), figure_labels[index].end(), at);
        at = std::to_chars(at, figures_text_.end(), figures[index]).ptr;
        figure_starts_[index + 1] = static_cast<int>(at - figures_text_.begin());
    }
    figures_ = figures;
    return true;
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

void TraceLine::append_to(std::string& text) const {
    text.append(figures_text_.data(), figure_starts_.back());
    text += ' ';
    text.append(board_.data(), (top_row_ + 1) * row_length - 1);
    text += '\n';
}

void Tracer::append_frame(const Game& game, std::string& text) {
    for (int player = 0; player < game.player_count(); ++player) {
        if (!lines_[player].update(game.stack(player))) continue;
        std::array<char, 16> head{};
        char* end = std::to_chars(head.begin(), head.end() - 4, game.frame() - 1).ptr;
        end = std::copy_n(player == 0 ? " p1 " : " p2 ", 4, end);
        text.append(head.data(), end - head.data());
        lines_[player].append_to(text);
    }
}

void Tracer::append_end(const Game& game, std::string& text) {
    text += fmt::format("end frames={} result={} scores={}", game.frame(), name_of(game.result()),
                        game.stack(0).score());
    if (game.player_count() == 2) text += fmt::format(",{}", game.stack(1).score());
    text += '\n';
}

std::string state_text(const Game& game) {
    std::string text;
    text.reserve(sizeof(TraceLine));
    for (int player = 0; player < game.player_count(); ++player) {
        TraceLine line;
        line.update(game.stack(player));
        line.append_to(text);
    }
    return text;
}

std::uint32_t checksum(const Game& game) {
    // FNV-1a
    std::uint32_t hash = 2166136261U;
    for (const char character : state_text(game)) {
        hash = (hash ^ static_cast<unsigned char>(character)) * 16777619U;
    }
    return hash;
}

}  // namespace panelfall
