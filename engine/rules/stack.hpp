#pragma once

#include "engine/rules/cursor.hpp"
#include "engine/rules/grid.hpp"

namespace panelfall {

inline constexpr Frame countdown_frames = 188;
/// `rise` counts down sixteenths of a row.
inline constexpr int rise_steps = 16;

/// What is fixed for one player throughout a game.
struct PlayerSetup {
    Level level = Level::modern(5);
    InputMethod input_method = InputMethod::Keys;
    int repeat_delay = default_repeat_delay;

    bool operator==(const PlayerSetup&) const = default;
};

/// What is fixed for every stack of a game.
struct StackOptions {
    std::uint64_t seed = 0;
    RuleSet rules = RuleSet::Cascade;
    bool countdown = true;
    bool shock_blocks = false;
    /// Neighbours differ on every opening board if they must for any player.
    bool opening_neighbours_differ = false;
    /// As in Panel Attack's engine 046, keys do not move the cursor before frame 33.
    bool cursor_starts_locked = false;
};

/// What a player has done so far.
struct Tally {
    int score = 0;
    int swaps = 0;
    /// Each time that a key came on, or the pointer came down.
    int presses = 0;
    int blocks_cleared = 0;
    int rows_added = 0;
    /// Those that had a cascade.
    int combos_finished = 0;
    int max_chain = 0;
    // In cells.
    int garbage_earned = 0;
    int garbage_sent = 0;

    bool operator==(const Tally&) const = default;
};

/// One player's board, frame by frame. A plain value: copy it to keep or to try something.
class Stack {
public:
    /// An empty board that does not rise.
    Stack() : Stack(Grid(), PlayerSetup()) {}
    /// A stack dealt from a seed.
    Stack(const StackOptions& options, const PlayerSetup& player);
    /// A given board, as in a puzzle. It does not rise, and the cursor reaches row 12.
    Stack(const Grid& grid, const PlayerSetup& player, const Supply& supply = Supply(),
          bool countdown = false);

    /// Plays one frame.
    void step(Input input, EventSink events = {});

    /// Passes up to `most` frames at once on which, with no input, nothing but timers would
    /// change. Returns how many it passed, which may be 0. Garbage that is due to leave stays.
    Frame skip_quiet_frames(Frame most);

    /// Before a step: a piece joins the incoming queue.
    void receive(Piece piece, EventSink events = {});
    /// After a step: whether a piece is ready to leave, which `send` then takes out.
    [[nodiscard]] bool has_garbage_to_send() const { return outgoing_.front_may_leave(frame_ - 1); }
    Piece send(EventSink events = {});

    /// The number of frames played, which is also the number of the next one.
    [[nodiscard]] Frame frame() const { return frame_; }
    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] InputMethod input_method() const { return input_method_; }
    [[nodiscard]] const Grid& grid() const { return grid_; }
    /// The last frame on which the grid or the preview may have changed.
    [[nodiscard]] Frame grid_changed_at() const { return grid_changed_at_; }
    /// Row 0. All `no_colour` on a given board that does not rise.
    [[nodiscard]] const ColourRow& preview() const { return preview_; }
    [[nodiscard]] const Supply& supply() const { return supply_; }
    [[nodiscard]] const Cursor& cursor() const { return cursor_; }
    [[nodiscard]] Input last_input() const { return last_input_; }
    /// The swap that starts on the next frame, or nowhere.
    [[nodiscard]] Position pending_swap() const { return pending_swap_; }
    [[nodiscard]] const Tally& tally() const { return tally_; }
    [[nodiscard]] int score() const { return tally_.score; }
    [[nodiscard]] int chain() const { return grid_.combos().chain(); }
    /// 16 when the rows line up with the screen, down to 0 when the next row is due.
    [[nodiscard]] int rise() const { return rise_; }
    /// How far the next step of the rise is off. It drops by 16 a frame, from the speed's period.
    [[nodiscard]] int rise_wait() const { return wait_; }
    [[nodiscard]] int speed() const { return speed_; }
    [[nodiscard]] Frame freeze() const { return freeze_; }
    [[nodiscard]] Frame stop() const { return stop_; }
    [[nodiscard]] Frame shake() const { return shake_; }
    [[nodiscard]] int health() const { return health_; }
    [[nodiscard]] const GarbageQueue& outgoing() const { return outgoing_; }
    [[nodiscard]] const GarbageQueue& incoming() const { return incoming_; }
    /// The column in which the next piece of this width would drop.
    [[nodiscard]] Column drop_column(int width) const;

    /// The first frame of play: 0, or the one after the countdown.
    [[nodiscard]] Frame start_frame() const { return start_frame_; }
    [[nodiscard]] bool is_counting_down() const { return frame_ < start_frame_; }
    [[nodiscard]] bool is_raising() const { return raising_; }
    [[nodiscard]] bool has_lost() const { return lost_; }
    /// At the end of the last frame.
    [[nodiscard]] bool is_busy() const { return busy_; }
    /// Not busy after either of the last two frames, and no swap is pending.
    [[nodiscard]] bool is_at_rest() const {
        return !busy_ && !was_busy_ && !pending_swap_.is_somewhere();
    }

    /// A copy that knows only what a player can see: all colours still to come are colourless.
    [[nodiscard]] Stack blinded() const;

    // For given boards.
    void place_cursor(Position position) { cursor_.place(position); }
    /// Puts a resting block on a board at rest. `no_colour` empties the cell.
    void place(Cell cell, Colour colour);
    /// Plays a frame on which only the keys work. A swap that they ask for starts in the next step.
    void step_cursor(Input input, EventSink events = {});
    void set_stop_and_shake(Frame stop, Frame shake);
    /// From now on the board rises by itself and can be lost, but cannot be raised.
    void start_rising();

    bool operator==(const Stack&) const = default;

private:
    enum class Rising : std::uint8_t { Never, ByItself, AlsoByHand };

    // What every frame does is inlined into `step`. The rest stays out of line, which keeps a
    // quiet frame short.
    [[gnu::always_inline]] inline void run_timers();
    [[gnu::always_inline]] inline void run_rise(bool topped_out, EventSink events);
    [[gnu::always_inline]] inline void take_keys(Input input, bool swap_started, EventSink events);
    [[gnu::always_inline, nodiscard]] inline bool front_piece_may_drop() const;
    [[gnu::noinline]] void count_presses(Input input);
    [[gnu::noinline]] void take_pointer(Input input, EventSink events);
    [[gnu::noinline]] void move_cursor(std::uint8_t direction, EventSink events);
    [[gnu::noinline]] void ask_for_swap(Position left, EventSink events);
    [[gnu::noinline]] void start_swap(EventSink events);
    [[gnu::noinline]] void run_countdown();
    [[gnu::noinline]] void speed_up(EventSink events);
    [[gnu::noinline]] void raise_by_hand(bool topped_out, EventSink events);
    [[gnu::noinline]] void add_row(EventSink events);
    [[gnu::noinline]] void run_grid(bool topped_out, EventSink events);
    [[gnu::noinline]] void drop_garbage(EventSink events);
    [[gnu::noinline]] void lose(EventSink events);
    void pay(const MatchReport& match, bool topped_out);
    void count_pop();
    void add_score(int points);
    void earn(Piece piece);

    Frame frame_ = 0;
    Frame grid_changed_at_ = 0;
    Frame freeze_ = 0;
    Frame stop_ = 0;
    Frame shake_ = 0;
    /// The largest shake since the well last stood still.
    Frame peak_shake_ = 0;
    /// Timed levels: the frame of the next speed. Counted levels: the blocks until it.
    int speed_due_ = 0;
    std::int16_t start_frame_ = 0;
    std::int16_t health_ = 0;
    std::int16_t wait_ = 0;
    std::int16_t shock_blocks_owed_ = 0;
    std::uint8_t rise_ = rise_steps;
    std::uint8_t speed_ = 1;
    Rising rising_ = Rising::Never;
    InputMethod input_method_ = InputMethod::Keys;
    Input last_input_;
    Cursor cursor_;
    /// The first frame on which keys move the cursor.
    std::uint8_t cursor_free_from_ = 0;
    Position pending_swap_;

    bool topped_out_ = false;
    bool held_ = false;
    bool busy_ = false;
    bool was_busy_ = false;
    bool raising_ = false;
    bool raise_begun_ = false;
    /// A finished raise needs the stack to stand still before the next one starts.
    bool raise_spent_ = false;
    bool lost_ = false;

    ColourRow preview_{};
    /// For each width, the place in its cycle of columns.
    std::array<std::uint8_t, board_columns> drop_turns_{};
    Level level_;
    Tally tally_;
    Grid grid_;
    Supply supply_;
    GarbageQueue outgoing_;
    GarbageQueue incoming_;
};

static_assert(std::is_trivially_copyable_v<Stack>);
static_assert(sizeof(Stack) <= 3 * 1024);

}  // namespace panelfall
