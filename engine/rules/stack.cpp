#include "engine/rules/stack.hpp"

#include "engine/rules/rewards.hpp"

namespace panelfall {
namespace {

constexpr Frame frames_per_speed = 900;
constexpr Frame first_swap_frame = 2;
/// Until this frame of the countdown, the cursor is on its way in and the pointer is ignored.
constexpr Frame pointer_handover_frame = 48;
constexpr Frame locked_cursor_frames = 33;

/// Where pieces of one width drop: `turns` columns, from column 1, `stride` apart.
struct DropCycle {
    int turns;
    int stride;
};
constexpr std::array<DropCycle, board_columns> drop_cycles{
    {{6, 1}, {3, 2}, {2, 3}, {3, 1}, {2, 1}, {1, 1}}};

}  // namespace

Stack::Stack(const Grid& grid, const PlayerSetup& player, const Supply& supply, bool countdown)
    : speed_due_(player.level.speed_up == SpeedUp::Timed ? frames_per_speed
                                                         : speed_quota(player.level.speed)),
      start_frame_(countdown ? countdown_frames : 0),
      health_(player.level.health),
      wait_(static_cast<std::int16_t>(rise_period(player.level.speed))),
      speed_(player.level.speed),
      input_method_(player.input_method),
      cursor_(player.repeat_delay),
      topped_out_(grid.is_topped_out()),
      level_(player.level),
      grid_(grid),
      supply_(supply) {
    cursor_.set_ceiling(visible_rows);
}

Stack::Stack(const StackOptions& options, const PlayerSetup& player)
    : Stack(Grid(options.rules), player, Supply(), options.countdown) {
    rising_ = Rising::AlsoByHand;
    cursor_.set_ceiling(visible_rows - 1);
    if (options.cursor_starts_locked) cursor_free_from_ = locked_cursor_frames;
    if (!options.shock_blocks) level_.shock_cap = 0;

    RisingRows::OpeningBoard board;
    supply_ =
        Supply(RisingRows(options.seed, level_,
                          options.opening_neighbours_differ || level_.neighbours_differ, board),
               GarbageRows(options.seed, level_, options.rules));
    std::for_each(board.rbegin(), board.rend(), [&](const ColourRow& row) { grid_.push_row(row); });
    preview_ = supply_.next_rising_row(0);
}

void Stack::step(Input input, EventSink events) {
    if (input != last_input_) count_presses(input);
    if (input.raises(input_method_) && !raise_spent_ && rising_ == Rising::AlsoByHand) {
        raising_ = true;
        raise_begun_ = false;
    }
    if (input_method_ == InputMethod::Pointer) take_pointer(input, events);
    if (is_counting_down()) run_countdown();
    run_timers();

    // As it was when the frame began, whatever the grid does now.
    const bool topped_out = topped_out_;
    run_rise(topped_out, events);

    const bool swap_starts = pending_swap_.is_somewhere();
    if (swap_starts) start_swap(events);

    was_busy_ = busy_;
    if (shake_ > 0) --shake_;
    if (frame_ >= grid_.next_due() && !is_counting_down()) run_grid(topped_out, events);
    if (shake_ == 0) peak_shake_ = 0;

    if (input_method_ == InputMethod::Keys) take_keys(input, swap_starts, events);
    if (raising_) raise_by_hand(topped_out, events);
    if (front_piece_may_drop()) drop_garbage(events);
    ++frame_;
}

Frame Stack::skip_quiet_frames(Frame most) {
    const bool is_quiet = busy_ && was_busy_ && held_ && !raising_ && rise_ != 0 && health_ > 0 &&
                          last_input_ == Input{} && input_method_ == InputMethod::Keys &&
                          !pending_swap_.is_somewhere() && !front_piece_may_drop();
    if (!is_quiet) return 0;
    Frame frames = std::min(most, grid_.next_due() - frame_);
    if (level_.speed_up == SpeedUp::Timed) {
        frames = std::min(frames, speed_due_ - frame_);
    } else if (speed_due_ <= 0) {
        return 0;
    }
    if (frames <= 0) return 0;

    // The last of them is stepped, which does whatever each of them would do alike.
    const Frame skipped = frames - 1;
    stop_ = std::max(0, stop_ - std::max(0, skipped - freeze_));
    freeze_ = std::max(0, freeze_ - skipped);
    shake_ = std::max(0, shake_ - skipped);
    frame_ += skipped;
    step({});
    return frames;
}

void Stack::count_presses(Input input) {
    if (input_method_ == InputMethod::Keys) {
        for (unsigned pressed = input.code & ~last_input_.code; pressed != 0;
             pressed &= pressed - 1) {
            ++tally_.presses;
        }
    } else {
        const auto method = InputMethod::Pointer;
        if (input.raises(method) && !last_input_.raises(method)) ++tally_.presses;
        if (input.pointed_at().is_somewhere() && !last_input_.pointed_at().is_somewhere()) {
            ++tally_.presses;
        }
    }
    last_input_ = input;
}

void Stack::take_pointer(Input input, EventSink events) {
    if (!is_counting_down() || frame_ == 0 || frame_ > pointer_handover_frame) {
        const Position from = cursor_.position();
        const Position to = input.pointed_at();
        cursor_.place(to);
        if (from.is_somewhere() && to.is_somewhere() && from.column != to.column &&
            frame_ > start_frame_) {
            ask_for_swap({Row{to.row}, Column{std::min(from.column, to.column)}}, events);
        }
    }
    cursor_.pull_under_ceiling();
}

void Stack::take_keys(Input input, bool swap_started, EventSink events) {
    const std::uint8_t direction = cursor_.hold(input);
    if (direction != 0 && frame_ >= cursor_free_from_) move_cursor(direction, events);
    cursor_.pull_under_ceiling();
    if (input.holds(key::swap) && !swap_started && !is_counting_down()) {
        ask_for_swap(cursor_.position(), events);
    }
}

void Stack::move_cursor(std::uint8_t direction, EventSink events) {
    const Position from = cursor_.position();
    cursor_.move(direction);
    if (cursor_.position() != from) events.record(Event::Type::CursorMoved);
}

void Stack::ask_for_swap(Position left, EventSink events) {
    if (frame_ >= first_swap_frame && grid_.can_swap(left.cell())) {
        pending_swap_ = left;
    } else {
        events.record(Event::Type::SwapRefused, Cells(left.cell()) | Cells(left.cell().right()));
    }
}

void Stack::start_swap(EventSink events) {
    const Cell left = pending_swap_.cell();
    pending_swap_ = {};
    grid_.start_swap(left, frame_);
    ++tally_.swaps;
    events.record(Event::Type::SwapStarted, Cells(left) | Cells(left.right()));
}

void Stack::run_countdown() {
    const bool pointer = input_method_ == InputMethod::Pointer;
    switch (frame_) {
        case 0: return cursor_.place({Row{visible_rows}, Column{pointer ? 6 : 5}});
        case 12:
        case 16:
        case 20:
        case 24: return cursor_.move(key::down);
        case 28:
        case 32: return cursor_.move(key::left);
        case pointer_handover_frame:
            if (pointer) cursor_.place({});
            return;
        default: return;
    }
}

void Stack::run_timers() {
    if (freeze_ > 0) {
        --freeze_;
    } else if (stop_ > 0) {
        --stop_;
    }
}

void Stack::run_rise(bool topped_out, EventSink events) {
    if (rise_ == 0) add_row(events);

    const bool was_held = held_;
    held_ = busy_ || was_busy_ || shake_ > 0 || pending_swap_.is_somewhere() || is_counting_down();
    if (was_held && !held_) raise_spent_ = false;

    if (speed_due_ <= (level_.speed_up == SpeedUp::Timed ? frame_ : 0)) speed_up(events);
    if (rising_ == Rising::Never) return;

    if (!held_ && !raising_ && stop_ == 0) {
        if (topped_out) {
            --health_;
        } else if ((wait_ -= rise_steps) <= 0) {
            if (--rise_ == 0) {
                raise_spent_ = false;
                add_row(events);
            }
            wait_ += rise_period(speed_);
        }
    }
    if ((health_ <= 0 && shake_ == 0) || (topped_out && raising_ && !held_)) lose(events);

    if (!topped_out && !grid_.has_falling_slab()) health_ = level_.health;
    if (rise_ != rise_steps) cursor_.set_ceiling(visible_rows - 1);
}

void Stack::speed_up(EventSink events) {
    if (speed_ < max_speed) {
        ++speed_;
        events.record(Event::Type::SpeedRose, {}, speed_);
    }
    speed_due_ += level_.speed_up == SpeedUp::Timed ? frames_per_speed : speed_quota(speed_);
}

void Stack::raise_by_hand(bool topped_out, EventSink events) {
    if (held_) {
        if (!raise_begun_ || grid_.has_falling_slab()) raising_ = false;
        return;
    }
    if (topped_out) return lose(events);
    raise_begun_ = true;
    stop_ = 0;
    if (--rise_ != 1) return;
    raising_ = false;
    wait_ = rise_steps;
    if (!raise_spent_) add_score(1);
    raise_spent_ = true;
}

void Stack::add_row(EventSink events) {
    grid_.push_row(preview_);
    if (pending_swap_.is_somewhere()) ++pending_swap_.row;
    cursor_.follow_new_row();
    const int shock_blocks = shock_blocks_owed_ > 3 ? 2 : std::min<int>(shock_blocks_owed_, 1);
    shock_blocks_owed_ -= shock_blocks;
    preview_ = supply_.next_rising_row(shock_blocks);
    rise_ = rise_steps;
    ++tally_.rows_added;
    events.record(Event::Type::RowAdded);
}

void Stack::run_grid(bool topped_out, EventSink events) {
    if (const auto match = grid_.find_match(frame_, level_, supply_, events)) {
        pay(*match, topped_out);
    }
    grid_.release_settled_blocks();

    const PassReport pass = grid_.pass(frame_, level_, events);
    for (int pop = 0; pop < pass.popped; ++pop) count_pop();
    if (level_.speed_up == SpeedUp::Counted) speed_due_ -= pass.emptied;
    if (pass.shake > 0) {
        peak_shake_ = std::max(peak_shake_, pass.shake);
        shake_ = std::max(shake_, peak_shake_);
    }

    if (!grid_.combos().empty()) tally_.combos_finished += grid_.combos().finish(outgoing_, events);
    grid_changed_at_ = frame_;
    busy_ = grid_.is_busy();
    topped_out_ = grid_.is_topped_out();
}

void Stack::pay(const MatchReport& match, bool topped_out) {
    const int length = chain();
    raising_ = false;
    freeze_ = std::max(freeze_, match.duration);
    stop_ = std::max(stop_, stop_frames(level_, match.size, match.is_link(), length, topped_out));
    add_score(match_score(match.size, length));
    tally_.max_chain = std::max(tally_.max_chain, length);

    for (int shock = 3; shock <= match.shock_blocks; ++shock) earn(Piece::metal(frame_));
    for (const int width : attack_widths(match.size)) earn(Piece::plain(width, frame_));
    if (match.is_link()) {
        grid_.combos().earn_chain_row(match.extended, outgoing_, frame_);
        tally_.garbage_earned += board_columns;
    }
}

void Stack::count_pop() {
    add_score(score_per_pop);
    ++tally_.blocks_cleared;
    if (shock_blocks_owed_ < level_.shock_cap && tally_.blocks_cleared % level_.shock_every == 0) {
        ++shock_blocks_owed_;
    }
}

void Stack::add_score(int points) {
    tally_.score = std::min(tally_.score + points, max_score);
}

void Stack::earn(Piece piece) {
    outgoing_.push(piece);
    tally_.garbage_earned += piece.area();
}

void Stack::receive(Piece piece, EventSink events) {
    incoming_.push(piece);
    events.record(Event::Type::GarbageArrived, piece);
}

Piece Stack::send(EventSink events) {
    const Piece piece = outgoing_.pop();
    tally_.garbage_sent += piece.area();
    events.record(Event::Type::GarbageSent, piece);
    return piece;
}

bool Stack::front_piece_may_drop() const {
    return !incoming_.empty() &&
           (!(busy_ || was_busy_) || incoming_.pieces().front().height() > 1) &&
           grid_.has_room_for_a_slab();
}

Column Stack::drop_column(int width) const {
    return Column{1 + drop_turns_[width - 1] * drop_cycles[width - 1].stride};
}

void Stack::drop_garbage(EventSink events) {
    const Piece piece = incoming_.pop();
    grid_.drop(piece, drop_column(piece.width()));
    grid_changed_at_ = frame_;
    std::uint8_t& turn = drop_turns_[piece.width() - 1];
    turn = (turn + 1) % drop_cycles[piece.width() - 1].turns;
    events.record(Event::Type::SlabDropped, piece);
}

void Stack::lose(EventSink events) {
    if (!lost_) events.record(Event::Type::PlayerLost);
    lost_ = true;
}

Stack Stack::blinded() const {
    Stack copy = *this;
    copy.supply_ = Supply();
    copy.grid_.forget_hidden_colours(frame_ - 1, level_);
    return copy;
}

void Stack::place(Cell cell, Colour colour) {
    grid_.place(cell, colour);
    grid_changed_at_ = frame_;
    topped_out_ = grid_.is_topped_out();
}

void Stack::step_cursor(Input input, EventSink events) {
    if (input != last_input_) count_presses(input);
    take_keys(input, false, events);
    if (level_.speed_up == SpeedUp::Timed) ++speed_due_;
    ++frame_;
}

void Stack::set_stop_and_shake(Frame stop, Frame shake) {
    stop_ = stop;
    shake_ = peak_shake_ = shake;
}

void Stack::start_rising() {
    if (rising_ != Rising::Never) return;
    rising_ = Rising::ByItself;
    grid_changed_at_ = frame_;
    preview_ = supply_.next_rising_row(0);
}

}  // namespace panelfall
