#pragma once

#include "game/widgets/menu.hpp"

namespace panelfall {

/// Rows in columns, on a panel that fills the content area. They are chosen as a Menu's are, and
/// only those in sight are asked for their cells.
class Table {
public:
    struct Column {
        Text heading;
        float width;
        Align align = Align::Left;
    };
    /// The last cell of a short row takes the rest of its width.
    using Cells = std::function<std::vector<Text>(std::size_t row)>;

    static constexpr int rows_in_sight = 10;
    /// What the columns share.
    static constexpr float width = 800;

    /// The area of the line over the column headings.
    static constexpr Rect caption_area{60, 114, 840, 44};

    Table(Context& context, std::vector<Column> columns, Cells cells);

    void fill(std::size_t rows, const std::function<void(std::size_t row)>& choose);
    [[nodiscard]] Menu& menu() { return menu_; }
    [[nodiscard]] const Menu& menu() const { return menu_; }

    [[nodiscard]] std::size_t first_in_sight() const;

    /// `otherwise` is shown if there are no rows.
    void draw(Canvas& canvas, const Text& otherwise) const;

private:
    void draw_cells(Canvas& canvas, const std::vector<Text>& cells, float middle,
                    TextStyle style) const;

    Context& context_;
    std::vector<Column> columns_;
    Cells cells_;
    Menu menu_;
};

}  // namespace panelfall
