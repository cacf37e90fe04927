#pragma once

#include <vector>

#include "engine/rules/cells.hpp"
#include "engine/rules/garbage_queue.hpp"

namespace panelfall {

/// One thing that happened in a step. Each type says what its fields hold.
struct Event {
    enum class Type : std::uint8_t {
        MatchStarted,    ///< `cells`: the blocks. `value`: their number.
        ComboExtended,   ///< `cells`: the blocks of the match. `value`: the Combo's cascades.
        MatchCompleted,  ///< `cells`: the blocks. `value`: their number.
        ComboFinished,   ///< `value`: its cascades.
        CursorMoved,     ///< By a key.
        SwapStarted,     ///< `cells`: both cells.
        SwapRefused,     ///< `cells`: both cells.
        BlockPopped,     ///< `cells`: the block. `value`: its colour. `index`: its turn, from 1.
        BlocksLanded,    ///< `cells`: the blocks.
        SlabDropped,     ///< `piece` appeared above the board.
        SlabsLanded,     ///< `cells`: the slabs. `value`: the shake, or 0.
        SlabsMatched,    ///< `cells`: the slabs. `value`: the frames until they turn.
        SlabsTurned,     ///< `cells`: the new blocks.
        RowAdded,        ///< Everything moved up a row.
        SpeedRose,       ///< `value`: the new speed.
        GarbageSent,     ///< `piece` left the outgoing queue.
        GarbageArrived,  ///< `piece` joined the incoming queue.
        PlayerLost,
    };

    Type type{};
    Cells cells{};
    int value = 0;
    int index = 0;
    Piece piece{};
    /// 0 or 1.
    std::uint8_t player = 0;

    bool operator==(const Event&) const = default;
};

using EventLog = std::vector<Event>;
/// More than one frame can record: a log with this capacity never allocates.
inline constexpr int max_events_per_frame = 1024;

/// Where a step records its events. The default one records nothing.
class EventSink {
public:
    EventSink() = default;
    EventSink(EventLog& log) : log_(&log) {}

    [[nodiscard]] bool is_listening() const { return log_ != nullptr; }

    [[gnu::always_inline]] void record(Event::Type type, Cells cells = {}, int value = 0,
                                       int index = 0) const {
        if (is_listening()) append({type, cells, value, index});
    }
    [[gnu::always_inline]] void record(Event::Type type, Piece piece) const {
        if (is_listening()) append({.type = type, .piece = piece});
    }

    [[nodiscard]] std::size_t size() const { return is_listening() ? log_->size() : 0; }
    /// A stack does not know which player it is, so its game says so afterwards.
    void assign_to_player(int player, std::size_t first_event) const {
        for (std::size_t i = first_event; i < size(); ++i) (*log_)[i].player = player;
    }

private:
    [[gnu::noinline]] void append(const Event& event) const { log_->push_back(event); }

    EventLog* log_ = nullptr;
};

}  // namespace panelfall
