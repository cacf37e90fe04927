#include "game/app/toasts.hpp"

#include "game/view/easing.hpp"
#include "game/view/look.hpp"

namespace panelfall {
namespace {

constexpr std::size_t most_toasts_shown = 3;
constexpr std::size_t most_toasts_kept = 12;

}  // namespace

void Toasts::add(const Text& message, bool is_problem) {
    if (std::ranges::find(toasts_, message, &Toast::message) != toasts_.end()) return;
    if (toasts_.size() == most_toasts_kept) toasts_.pop_back();
    constexpr double characters_read_a_second = 22;
    const double reading =
        static_cast<double>(message.in(Language::English).size()) / characters_read_a_second;
    toasts_.push_back(
        {message, is_problem, Timer(Seconds(std::min(12.0, (is_problem ? 3.5 : 1.8) + reading)))});
}

void Toasts::advance(Seconds elapsed) {
    for (std::size_t index = 0; index < std::min(most_toasts_shown, toasts_.size()); ++index) {
        toasts_[index].stay.advance(elapsed);
    }
    std::erase_if(toasts_, [](const Toast& toast) { return toast.stay.is_finished(); });
}

void Toasts::draw(Canvas& canvas, const Theme& theme) const {
    constexpr float widest = 760;
    constexpr Seconds sliding{0.25};
    const TextStyle style{.size = 20, .color = theme.text};
    float top = canvas.bounds().y + 12;
    for (std::size_t index = 0; index < std::min(most_toasts_shown, toasts_.size()); ++index) {
        const Toast& toast = toasts_[index];
        const Seconds age = toast.stay.duration() - toast.stay.left();
        const float presence =
            ease_out(static_cast<float>(std::min(age, toast.stay.left()) / sliding));
        const float width = std::min(widest, canvas.text_width(toast.message, style) + 2);
        const float height = canvas.paragraph_height(toast.message, width, style) + 24;
        const Rect card{layout_area.centre().x - width / 2 - 36, top - 20 * (1 - presence),
                        width + 72, height};
        const Point badge{card.x + 27, card.centre().y};

        const auto fading = canvas.faded(presence);
        canvas.shadow(card, 18, 14, black.faded(0.45F));
        draw_panel(canvas, theme, card);
        canvas.circle(badge, 13, toast.is_problem ? theme.bad : theme.good);
        canvas.text(toast.is_problem ? "!" : "i", badge,
                    {.size = 20, .color = theme.panel, .align = Align::Centre});
        canvas.paragraph(toast.message, {card.x + 50, card.y + 12}, width, style);
        top += (height + 8) * presence;
    }
}

}  // namespace panelfall
