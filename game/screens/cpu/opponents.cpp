#include "game/screens/cpu/opponents.hpp"

#include <charconv>
#include <cmath>

#include <boost/algorithm/string/split.hpp>

#include "engine/formats/errors.hpp"
#include "engine/search/cpu/cpu_player.hpp"

namespace panelfall {
namespace {

struct Opponent {
    Text name;
    Text description;
    Color colour;
};

const Opponent& opponent(int strength) {
    static const std::array<Opponent, max_strength> opponents{{
        {{"Chalk", "Kreide"},
         {"Takes its time, and is glad of any three in a line.",
          "Lässt sich Zeit und freut sich über jeden Dreier."},
         Color::rgb(0xEFE9DC)},
        {{"Clay", "Lehm"},
         {"Keeps its stack tidy, but chains only by luck.",
          "Hält den Stapel flach, aber Ketten sind Glückssache."},
         Color::rgb(0xD9905F)},
        {{"Amber", "Bernstein"},
         {"Has just found out what falling blocks can do.",
          "Hat gerade entdeckt, was fallende Blöcke können."},
         Color::rgb(0xF5B83D)},
        {{"Coral", "Koralle"},
         {"Builds short chains, and digs itself out.", "Baut kurze Ketten und gräbt sich frei."},
         Color::rgb(0xF57F7A)},
        {{"Slate", "Schiefer"},
         {"Turns your garbage into chains of its own.", "Macht aus deinem Müll eigene Ketten."},
         Color::rgb(0x8FA3BF)},
        {"Jade",
         {"Adds links while the blocks are still clearing.",
          "Verlängert Ketten, während sie noch laufen."},
         Color::rgb(0x63C795)},
        {"Amethyst",
         {"Plans its next chain during this one.", "Plant schon die nächste Kette."},
         Color::rgb(0xB48CF0)},
        {{"Ruby", "Rubin"},
         {"Seldom lets a chain go, and never rests.", "Lässt kaum eine Kette reißen und ruht nie."},
         Color::rgb(0xF0546E)},
        {{"Sapphire", "Saphir"},
         {"Catches blocks on the very frame they land.", "Fängt Blöcke genau bei der Landung ab."},
         Color::rgb(0x5C9BF5)},
        {{"Diamond", "Diamant"},
         {"A champion's hands, and no wasted press.",
          "Meisterhände, und kein Tastendruck zu viel."},
         Color::rgb(0xBDF3FA)},
    }};
    return opponents.at(strength - 1);
}

int parse_strength(const std::string& text) {
    int strength = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), strength);
    if (error != std::errc() || *end != '\0' || strength < 1 || strength > max_strength) {
        throw FileError("--cpu", "expected a strength from 1 to 10, or two, as in 7,9");
    }
    return strength;
}

void draw_stone(Canvas& canvas, Color colour, int corners, Point centre, float radius) {
    std::vector<Point> outline;
    std::vector<Point> table;
    for (int i = 0; i < corners; ++i) {
        const float angle = half_turn * (2.F * i + 1) / corners;
        const Point way{std::sin(angle), std::cos(angle)};
        outline.push_back(centre + way * radius);
        table.push_back(centre + way * (0.78F * radius));
    }
    canvas.polygon(outline, vertical(colour.lighter(0.45F), colour.darker(0.45F)));
    for (int i = 0; i < corners; ++i) {
        canvas.line(outline[i], table[i], 0.025F * radius, colour.darker(0.25F));
    }
    canvas.polygon(table, vertical(colour.lighter(0.15F), colour.darker(0.08F)));
}

}  // namespace

Text opponent_name(int strength) {
    return opponent(strength).name;
}

Text opponent_description(int strength) {
    return opponent(strength).description;
}

void draw_opponent(Canvas& canvas, int strength, Point centre, float radius, double seconds) {
    const Color colour = opponent(strength).colour;
    const Color ink = colour.darker(0.82F);
    const float keenness = static_cast<float>(strength - 1) / (max_strength - 1);
    const auto sway = static_cast<float>(std::sin(seconds * (1.5 + 2 * keenness)));
    const auto rocking = canvas.rotated(0.06F * sway, centre);
    draw_stone(canvas, colour, 5 + strength / 2, centre, radius);

    const auto at = [&](float x, float y) { return centre + Point{x, y} * radius; };
    const bool blinks = std::fmod(seconds, 3.5) > 3.38;
    for (const float side : {-1.F, 1.F}) {
        const Point eye = at(0.26F * side, -0.06F);
        canvas.ellipse(Rect::around(eye, 0.17F * radius, (blinks ? 0.04F : 0.25F) * radius), ink);
        if (!blinks) canvas.circle(eye + Point{0.025F, -0.05F} * radius, 0.035F * radius, white);
        const float frown = 0.16F * keenness - 0.05F;
        canvas.line(at(0.15F * side, -0.34F + frown), at(0.38F * side, -0.33F), 0.05F * radius,
                    ink);
    }
    constexpr float down = half_turn / 2;
    canvas.arc(at(0, 0.08F), 0.26F * radius, down - 0.8F, down + 0.8F - 0.6F * keenness,
               0.055F * radius, ink);
}

Contender cpu_contender(int strength, Language language) {
    return {.name = fmt::format("CPU {}", opponent_name(strength).in(language)),
            .seat = std::nullopt,
            .make = [strength](const GameSetup& /*setup*/, int player) -> InputSource {
                return [player, cpu = std::make_shared<CpuPlayer>(strength)](const Game& game) {
                    return cpu->next_input(game, player);
                };
            }};
}

void seat_cpu(PlayPlan& plan, std::string_view strengths, Language language) {
    if (strengths.empty()) return;
    std::vector<std::string> parts;
    boost::split(parts, strengths, [](char letter) { return letter == ','; });
    std::vector<PlayerSetup>& players = plan.setup.players;
    if (plan.setup.mode == Mode::TimeAttack && parts.size() == 2) players.resize(2, players[0]);
    if (parts.size() > players.size()) {
        throw FileError("--cpu", "there are more strengths than this game has players");
    }
    plan.players[0].seat = Seat::Solo;
    std::size_t seat = players.size() - parts.size();
    for (const std::string& part : parts) {
        plan.players[seat++] = cpu_contender(parse_strength(part), language);
    }
    plan.record_table.clear();
    plan.on_end = {};
}

}  // namespace panelfall
