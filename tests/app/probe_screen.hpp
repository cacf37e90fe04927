#pragma once

#include "game/app/context.hpp"

namespace panelfall {

/// What a ProbeScreen has seen.
struct Probe {
    std::vector<int> solo;
    std::vector<int> one;
    std::vector<int> two;
    int downs = 0;
    int undos = 0;
    int closes = 0;
    int returns = 0;
    int focus_losses = 0;
    std::u32string typed;
    bool is_still = false;
};

class ProbeScreen : public Screen {
public:
    ProbeScreen(Context& context, Probe& probe) : Screen(context), probe_(probe) {}

    void update() override {
        const UserInput& input = context().input();
        probe_.solo.push_back(input.keys(Seat::Solo));
        probe_.one.push_back(input.keys(Seat::One));
        probe_.two.push_back(input.keys(Seat::Two));
        probe_.downs += input.repeated(Action::Down) ? 1 : 0;
        probe_.undos += input.pressed(undo) ? 1 : 0;
        probe_.typed += input.keyboard().typed();
    }
    void draw(Canvas& canvas) const override { canvas.text("probe", {100, 100}, {}); }
    [[nodiscard]] Text title() const override { return "Probe"; }
    [[nodiscard]] std::vector<Hint> hints() const override { return {{undo, "Undo"}}; }
    [[nodiscard]] bool is_still() const override { return probe_.is_still; }
    void on_return() override { ++probe_.returns; }
    void on_focus_lost() override { ++probe_.focus_losses; }
    void on_close() override { ++probe_.closes; }

private:
    static constexpr Shortcut undo{Key::U, PadInput::X};

    Probe& probe_;
};

}  // namespace panelfall
