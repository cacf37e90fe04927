#include "game/widgets/button.hpp"

#include "game/view/look.hpp"

namespace panelfall {

void Button::draw(Canvas& canvas, const Context& context, bool highlighted) const {
    const Mouse& mouse = context.input().mouse();
    const bool is_hovered = mouse.is_over(area);
    const Rect face = area.moved({0, is_hovered && mouse.left.is_down ? 2.F : 0.F});
    draw_plate(canvas, context.theme(), face, highlighted);
    if (is_hovered)
        canvas.rounded_rect(face, std::min(13.F, area.height * 0.3F), white.faded(0.14F));
    canvas.text(label, face.centre(),
                {.size = std::min(26.F, area.height * 0.52F),
                 .color = label_color(context.theme(), highlighted),
                 .align = Align::Centre,
                 .max_width = area.width - 14});
}

}  // namespace panelfall
