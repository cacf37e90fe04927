#include "game/view/board/board_view.hpp"

#include <cmath>

#include "engine/play/signals.hpp"
#include "game/sound/mixer.hpp"
#include "game/view/board/board_sounds.hpp"

namespace panelfall {
namespace {

/// The share of a row by which the stack has risen, with what it has waited towards the next step.
float risen_share(const Stack& stack) {
    const float waited = 1 - static_cast<float>(stack.rise_wait()) / rise_period(stack.speed());
    return std::min(1.F, (rise_steps - stack.rise() + std::max(waited, 0.F)) / rise_steps);
}

}  // namespace

bool is_in_danger(const Stack& stack) {
    const Grid& grid = stack.grid();
    return (grid.occupied() - grid.falling_slab_cells()).top_row() >= visible_rows - 1;
}

/// What has been published since the last update.
struct BoardView::Hearing {
    struct Match {
        Cells blocks;
        int chain = 0;
    };

    std::vector<Match> matches;
    EventLog events;
    std::array<Subscription, 3> subscriptions;
};

BoardView::BoardView(Point top_left, float scale)
    : top_left_(top_left), scale_(scale), hearing_(std::make_unique<Hearing>()) {}

BoardView::~BoardView() = default;

void BoardView::listen(Signals& signals, int player) {
    Hearing* const heard = hearing_.get();
    heard->subscriptions[0] = signals.match_started.connect([=](const MatchStarted& match) {
        if (match.player == player) heard->matches.push_back({match.blocks});
    });
    heard->subscriptions[1] = signals.combo_extended.connect([=](const ComboExtended& link) {
        if (link.player != player) return;
        if (heard->matches.empty()) heard->matches.push_back({link.blocks});
        heard->matches.back().chain = std::max(heard->matches.back().chain, link.cascades + 1);
    });
    heard->subscriptions[2] = signals.any_event.connect([=](Frame /*frame*/, const Event& event) {
        if (event.player == player) heard->events.push_back(event);
    });
}

void BoardView::update(const Stack& stack, Mixer* mixer) {
    ++memory_.clock;
    memory_.frames_ended = stack.frame() == memory_.stack_frame ? memory_.frames_ended + 1 : 0;
    memory_.stack_frame = stack.frame();
    effects_.advance();

    for (const Event& event : hearing_->events) {
        remember(event, stack);
        if (mixer != nullptr) play_sound_of(event, stack, *mixer, pan());
    }
    hearing_->events.clear();
    show_cards(stack);
    watch_slabs(stack, mixer);

    const bool was_in_danger = std::exchange(memory_.in_danger, is_in_danger(stack));
    const bool was_raising = std::exchange(memory_.raising, stack.is_raising());
    if (mixer == nullptr) return;
    if (options.alarm && memory_.in_danger && !was_in_danger) {
        mixer->play(Sound::Danger, {.pan = pan()});
    }
    if (memory_.raising && !was_raising) mixer->play(Sound::Raise, {.pan = pan()});
}

void BoardView::clear() {
    memory_ = {};
    effects_.clear();
    hearing_->events.clear();
    hearing_->matches.clear();
}

void BoardView::remember(const Event& event, const Stack& stack) {
    const auto area_of = [&](Cell cell) { return cell_area(cell.row(), cell.column(), stack); };
    auto& touched_at = memory_.touched_at;
    switch (event.type) {
        case Event::Type::SwapStarted:
            memory_.swapping_leftwards -= event.cells;
            memory_.swapping_leftwards.add(event.cells.lowest());
            for (const Cell cell : event.cells) touched_at[cell.index()] = 0;
            break;
        case Event::Type::SwapRefused: memory_.refused_at = memory_.clock; break;
        case Event::Type::BlocksLanded:
        case Event::Type::SlabsMatched:
            for (const Cell cell : event.cells) touched_at[cell.index()] = memory_.clock;
            break;
        case Event::Type::BlockPopped:
            effects_.add_burst(area_of(event.cells.lowest()).centre(), event.value, stack.chain());
            break;
        case Event::Type::SlabsLanded:
            if (event.value > 0 && event.cells.any()) {
                const Cell corner = event.cells.lowest();
                effects_.add_dust({area_of(corner).x, area_of(corner).bottom()},
                                  cell_size * (event.cells & Cells::row(corner.row())).size());
            }
            break;
        case Event::Type::RowAdded:
            std::copy_backward(touched_at.begin(), touched_at.end() - Cell::row_stride,
                               touched_at.end());
            std::fill_n(touched_at.begin(), Cell::row_stride, 0);
            memory_.swapping_leftwards = memory_.swapping_leftwards.up();
            memory_.revealed = memory_.revealed.up();
            break;
        default: break;
    }
}

void BoardView::show_cards(const Stack& stack) {
    for (const Hearing::Match& match : hearing_->matches) {
        const Cell first = (match.blocks & Cells::row(match.blocks.top_row())).lowest();
        const Point centre = cell_area(first.row(), first.column(), stack).centre();
        Point at{std::clamp(centre.x, 36.F, well_width - 36), std::max(centre.y, 96.F)};
        if (match.blocks.size() > 3) {
            effects_.add_size_card(at, match.blocks.size());
            at.y -= cell_size + 6;
        }
        if (match.chain > 0) effects_.add_chain_card(at, match.chain);
    }
    hearing_->matches.clear();
}

void BoardView::watch_slabs(const Stack& stack, Mixer* mixer) {
    const Grid& grid = stack.grid();
    const Cells revealed = grid.revealed(stack.frame() - 1, stack.level()) & Cells::visible();
    if (revealed.empty()) memory_.cells_turned = 0;
    for (const Cell cell : revealed - memory_.revealed) {
        if (const Colour colour = grid.colour(cell); colour != no_colour) {
            effects_.add_burst(cell_area(cell.row(), cell.column(), stack).centre(), colour, 0);
        }
        const Cue cue{.index = memory_.cells_turned++, .pan = pan()};
        if (mixer != nullptr) mixer->play(Sound::SlabTurn, cue);
    }
    memory_.revealed = revealed;
}

float BoardView::pan() const {
    return (well().centre().x - layout_area.centre().x) / layout_area.width * 1.6F;
}

Rect BoardView::well() const {
    return {top_left_.x, top_left_.y, well_width * scale_, well_height * scale_};
}

Rect BoardView::cell_area(int row, int column, const Stack& stack) {
    return {cell_size * static_cast<float>(column - 1),
            well_height - cell_size * (static_cast<float>(row) + risen_share(stack)), cell_size,
            cell_size};
}

Rect BoardView::place_of(Cell cell, const Stack& stack) const {
    const Rect area = cell_area(cell.row(), cell.column(), stack);
    return {top_left_.x + area.x * scale_, top_left_.y + area.y * scale_, cell_size * scale_,
            cell_size * scale_};
}

Position BoardView::position_at(Point point, const Stack& stack) const {
    if (!well().contains(point)) return {};
    const Rect first = place_of(Cell(Row{1}, Column{1}), stack);
    const int row = 1 + static_cast<int>(std::floor((first.bottom() - point.y) / first.height));
    const int column = 1 + static_cast<int>((point.x - first.x) / first.width);
    if (row < 1) return {};
    return {Row{std::min(row, visible_rows)}, Column{std::min(column, board_columns)}};
}

}  // namespace panelfall
