#pragma once

#include "game/screens/records/records.hpp"
#include "game/widgets/table.hpp"

namespace panelfall {

/// One high-score table at a time. Choosing an entry plays its replay.
class RecordsScreen : public Screen {
public:
    /// Opens on that table if it has entries, and else on the one that was played for last.
    explicit RecordsScreen(Context& context, const std::string& first_table = {});

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override { return {"High scores", "Bestenlisten"}; }
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] std::optional<Tune> tune() const override { return Tune::Menu; }

private:
    void show(RecordTables::const_iterator table);
    void turn_page(int direction);
    void check_next_entry();
    void watch(std::size_t row);
    [[nodiscard]] std::vector<Text> cells_of(std::size_t row) const;

    RecordTables tables_;
    RecordTables::const_iterator shown_;
    /// For the entries checked so far, whether the replay bears the score out.
    std::vector<bool> is_backed_;
    Table table_;
};

}  // namespace panelfall
