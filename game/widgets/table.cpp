#include "game/widgets/table.hpp"

#include <cmath>

#include "game/view/look.hpp"

namespace panelfall {
namespace {

constexpr float table_pitch = 46;
constexpr Rect table_rows{60, 198, 836, Table::rows_in_sight* table_pitch};

}  // namespace

Table::Table(Context& context, std::vector<Column> columns, Cells cells)
    : context_(context),
      columns_(std::move(columns)),
      cells_(std::move(cells)),
      menu_(context, table_rows, table_pitch) {}

void Table::fill(std::size_t rows, const std::function<void(std::size_t row)>& choose) {
    menu_.clear();
    for (std::size_t row = 0; row < rows; ++row) menu_.button({}, [choose, row] { choose(row); });
}

std::size_t Table::first_in_sight() const {
    if (menu_.size() == 0) return 0;
    const float below_top = menu_.place_of(menu_.selected()).y - table_rows.y;
    return menu_.selected() - std::lround(below_top / table_pitch);
}

void Table::draw(Canvas& canvas, const Text& otherwise) const {
    const Theme& theme = context_.theme();
    draw_panel(canvas, theme, content_area);
    if (menu_.size() == 0) {
        canvas.paragraph(otherwise, {content_area.x + 100, 330}, content_area.width - 200,
                         {.size = 24, .color = theme.dim_text, .align = Align::Centre});
        return;
    }
    std::vector<Text> headings;
    headings.reserve(columns_.size());
    for (const Column& column : columns_) headings.push_back(column.heading);
    draw_cells(canvas, headings, table_rows.y - 18, {.size = 17, .color = theme.dim_text});

    menu_.draw(canvas);
    const std::size_t selected = menu_.selected();
    const float height = menu_.place_of(selected).height;
    for (std::size_t row = menu_.size(); row < rows_in_sight; ++row) {
        canvas.rounded_rect(
            {table_rows.x, table_rows.y + table_pitch * row, table_rows.width, height}, 11,
            white.faded(0.035F));
    }
    const std::size_t first = first_in_sight();
    for (std::size_t row = first; row < std::min(first + rows_in_sight, menu_.size()); ++row) {
        draw_cells(canvas, cells_(row), table_rows.y + table_pitch * (row - first) + height / 2,
                   {.size = 20, .color = label_color(theme, row == selected)});
    }
}

void Table::draw_cells(Canvas& canvas, const std::vector<Text>& cells, float middle,
                       TextStyle style) const {
    constexpr float gutter = 10;
    const float start = table_rows.centre().x - width / 2;
    float left = start;
    for (std::size_t index = 0; index < cells.size(); left += columns_[index++].width) {
        const bool takes_rest = index + 1 == cells.size() && cells.size() < columns_.size();
        const float room = takes_rest ? start + width - left : columns_[index].width;
        style.align = takes_rest ? Align::Left : columns_[index].align;
        style.max_width = room - gutter;
        const float along = style.align == Align::Left     ? 0
                            : style.align == Align::Centre ? 0.5F
                                                           : 1;
        canvas.text(cells[index], {left + room * along, middle}, style);
    }
}

}  // namespace panelfall
