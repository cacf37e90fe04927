#pragma once

#include <functional>
#include <map>
#include <memory>

#include "engine/net/link.hpp"

namespace panelfall {

/// Two links joined by a network that exists only in the test, on the test's own clock.
class SimulatedNetwork {
public:
    struct Conditions {
        int round_trip_ms = 0;
        int jitter_ms = 0;
        int loss_percent = 0;
        int duplicate_percent = 0;
    };

    explicit SimulatedNetwork(std::uint64_t seed = 1) : random_(seed) {}

    /// Side 0 or 1. The network must outlive it.
    std::unique_ptr<Link> link(int side) { return std::make_unique<End>(*this, side); }

    Conditions conditions;
    int now_ms = 0;
    /// May change what a side sends.
    std::function<void(int side, Bytes&)> tamper;

private:
    class End : public Link {
    public:
        End(SimulatedNetwork& network, int side) : network_(network), side_(side) {}
        void send(const Bytes& packet) override { network_.carry(side_, packet); }
        std::vector<Bytes> receive() override {
            std::vector<Bytes> arrived;
            auto& queue = network_.on_the_way_[side_];
            while (!queue.empty() && queue.begin()->first <= network_.now_ms) {
                arrived.push_back(std::move(queue.extract(queue.begin()).mapped()));
            }
            return arrived;
        }
        [[nodiscard]] std::optional<NetFailure> failure() const override { return std::nullopt; }

    private:
        SimulatedNetwork& network_;
        int side_;
    };

    void carry(int from, Bytes packet) {
        if (tamper) tamper(from, packet);
        if (random_.draw(100) <= conditions.loss_percent) return;
        // Jitter above the time between two packets reorders them.
        for (int copies = random_.draw(100) <= conditions.duplicate_percent ? 2 : 1; copies > 0;
             --copies) {
            const int delay =
                conditions.round_trip_ms / 2 + random_.draw(conditions.jitter_ms + 1) - 1;
            on_the_way_[1 - from].emplace(now_ms + delay, packet);
        }
    }

    SeededRandom random_;
    std::array<std::multimap<int, Bytes>, 2> on_the_way_;
};

}  // namespace panelfall
