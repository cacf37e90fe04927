#include "game/screens/settings/picture_screen.hpp"

#include <locale>

#include "game/view/board/block_art.hpp"

namespace panelfall {
namespace {

constexpr std::array<Viewport, 8> offered_sizes{{{0, 0},
                                                 {640, 480},
                                                 {800, 600},
                                                 {960, 720},
                                                 {1280, 720},
                                                 {1280, 960},
                                                 {1600, 900},
                                                 {1920, 1080}}};

}  // namespace

PictureScreen::PictureScreen(Context& context) : MenuScreen(context, {"Picture", "Bild"}, 640) {
    Settings& settings = context.settings();
    add_window_rows();
    add_theme_row();
    menu()
        .toggle({"Colour-blind palette", "Palette für Farbsehschwäche"}, settings.colour_blind)
        .explained({"Block colours that differ in brightness as well as in hue.",
                    "Blockfarben, die sich auch in der Helligkeit unterscheiden."});
    menu()
        .toggle({"Reduce flashing", "Weniger Blinken"}, settings.reduce_flashing)
        .explained({"Matched blocks glow steadily.", "Treffer leuchten gleichmäßig."});
    menu()
        .toggle({"Reduce shake", "Weniger Wackeln"}, settings.reduce_shake)
        .explained({"The well holds still when garbage lands.",
                    "Das Spielfeld bleibt ruhig, wenn Müll landet."});
    menu()
        .toggle({"Outline Combos", "Combos umranden"}, settings.combo_overlay)
        .explained({"Marks the falling blocks that would extend a chain if they matched.",
                    "Markiert fallende Blöcke, die mit einem Treffer die Kette verlängern."});
}

void PictureScreen::add_window_rows() {
    Settings& settings = context().settings();
    menu()
        .toggle({"Full screen", "Vollbild"}, settings.full_screen)
        .explained({"F11 switches on any screen.", "F11 schaltet überall um."});
    menu()
        .number({"Window size", "Fenstergröße"}, size_, 0, offered_sizes.size() - 1)
        .shown_by([&settings] {
            return settings.window_width == 0
                       ? Text{"Automatic", "Automatisch"}
                       : Text("{} × {}").with(settings.window_width, settings.window_height);
        })
        .on_change([this, &settings] {
            settings.window_width = offered_sizes.at(size_).width;
            settings.window_height = offered_sizes.at(size_).height;
        })
        .explained({"Or drag the window's edge: any shape works.",
                    "Oder zieh am Fensterrand: Jede Form geht."});
}

void PictureScreen::add_theme_row() {
    std::string& chosen = context().settings().theme;
    const std::vector<std::string> names = theme_names(context().theme_folder());
    theme_ = static_cast<int>((std::ranges::find(names, chosen) - names.begin()) % names.size());
    std::vector<Text> labels;
    for (std::string name : names) {
        name.front() = std::toupper(name.front(), std::locale::classic());
        labels.emplace_back(name);
    }
    menu()
        .choice({"Theme", "Design"}, labels, theme_)
        .on_change([this, names, &chosen] { chosen = names.at(theme_); })
        .explained(Text{"Your own go in {}", "Eigene gehören nach {}"}.with(
            context().theme_folder().string()));
}

void PictureScreen::update() {
    // The window's edge can be dragged while this is open; the row goes on from there.
    const Settings& settings = context().settings();
    size_ = static_cast<int>(std::ranges::count_if(offered_sizes,
                                                   [&](Viewport size) {
                                                       return std::pair(size.width, size.height) <=
                                                              std::pair(settings.window_width,
                                                                        settings.window_height);
                                                   })) -
            1;
    MenuScreen::update();
}

void PictureScreen::draw(Canvas& canvas) const {
    MenuScreen::draw(canvas);
    constexpr int colours = 8;
    const Rect tray = Rect::around({layout_area.centre().x, 638}, colours * cell_size, cell_size);
    canvas.rounded_rect(tray.inset(-6), 12, context().theme().well);
    for (int colour = 1; colour <= colours; ++colour) {
        draw_block(
            canvas, context().theme(), static_cast<Colour>(colour),
            {tray.x + cell_size * static_cast<float>(colour - 1), tray.y, cell_size, cell_size});
    }
}

}  // namespace panelfall
