#pragma once

#include "game/screens/replays/replay_library.hpp"
#include "game/widgets/table.hpp"

namespace panelfall {

/// The replay folder as a list. Only the files in sight are read, so its size hardly matters.
class BrowserScreen : public Screen {
public:
    using Pick = std::function<void(const Replay&)>;

    /// Choosing a replay shows it.
    explicit BrowserScreen(Context& context);
    /// Choosing a replay calls `pick`, with this screen still on top.
    BrowserScreen(Context& context, Text heading, Pick pick);

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override { return heading_; }
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] std::optional<Tune> tune() const override { return Tune::Menu; }
    void on_return() override { list(); }

private:
    void list();
    void read_rows_in_sight();
    void choose(std::size_t row);

    Text heading_;
    Pick pick_;
    std::vector<ListedReplay> replays_;
    /// The cells of the rows that have been read.
    std::map<std::size_t, std::vector<Text>> summaries_;
    Table table_;
};

void open_replay_picker(Context& context, Text heading, BrowserScreen::Pick pick);

}  // namespace panelfall
