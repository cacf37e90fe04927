#pragma once

#include <boost/signals2/dummy_mutex.hpp>
#include <boost/signals2/signal_type.hpp>

#include "engine/rules/events.hpp"

namespace panelfall {

// Players count from 0. Cells are where the blocks were at that moment of the frame.

struct MatchStarted {
    Frame frame;
    int player;
    Cells blocks;
};

struct ComboExtended {
    Frame frame;
    int player;
    Cells blocks;
    int cascades;
};

struct MatchCompleted {
    Frame frame;
    int player;
    Cells blocks;
};

struct ComboFinished {
    Frame frame;
    int player;
    int cascades;
};

/// A game belongs to one thread, so its signals take no lock.
template <typename Signature>
using Signal = typename boost::signals2::signal_type<
    Signature, boost::signals2::keywords::mutex_type<boost::signals2::dummy_mutex>>::type;

using Subscription = boost::signals2::scoped_connection;

/// How everything outside the rules hears of a game. Slots run after the frame, in event order.
struct Signals {
    Signal<void(const MatchStarted&)> match_started;
    Signal<void(const ComboExtended&)> combo_extended;
    Signal<void(const MatchCompleted&)> match_completed;
    Signal<void(const ComboFinished&)> combo_finished;
    /// Every event: those four, and swaps, pops, landings, garbage and the rest.
    Signal<void(Frame, const Event&)> any_event;

    void publish(Frame frame, const EventLog& events) const;
};

}  // namespace panelfall
