#include "game/view/board/game_words.hpp"

#include "engine/formats/names.hpp"

namespace panelfall {

Text label_of(Mode mode) {
    static const std::array<Text, 6> labels{{{"Endless", "Endlos"},
                                             {"Time attack", "Zeitspiel"},
                                             {"Versus", "Duell"},
                                             {"Versus self", "Solo-Duell"},
                                             "Training",
                                             {"Stage clear", "Etappen"}}};
    return labels[static_cast<int>(mode)];
}

Text label_of(const GameSetup& setup) {
    if (setup.mode != Mode::StageClear) return label_of(setup.mode);
    return Text{"Stage {}", "Etappe {}"}.with(setup.stage);
}

Text label_of(RuleSet rules) {
    return rules == RuleSet::Cascade ? Text{"Cascade", "Kaskade"} : Text{"Arcade"};
}

Text label_of(Difficulty difficulty) {
    static const std::array<Text, 4> labels{
        {{"Easy", "Leicht"}, "Normal", {"Hard", "Schwer"}, "EX"}};
    return labels[static_cast<int>(difficulty)];
}

Text label_of(const Level& level) {
    const std::string name = name_of(level);
    if (const std::size_t colon = name.find(':'); colon != std::string::npos) {
        return label_of(parse_name<Difficulty>(name.substr(0, colon)));
    }
    return name == "custom" ? Text{"Custom", "Eigene"} : Text(name);
}

Text label_of(Result result, const std::array<std::string, max_players>& names) {
    const Text wins{"{} wins", "{} gewinnt"};
    switch (result) {
        case Result::PlayerOneWins: return wins.with(player_label(names[0], 0));
        case Result::PlayerTwoWins: return wins.with(player_label(names[1], 1));
        case Result::Draw: return {"Draw", "Unentschieden"};
        case Result::ToppedOut: return {"Game over", "Spiel vorbei"};
        case Result::TimeUp: return {"Time up", "Zeit um"};
        case Result::Cleared: return {"Cleared", "Geschafft"};
        default: return {"Unfinished", "Abgebrochen"};
    }
}

Text player_label(const std::string& name, int player) {
    return name.empty() ? Text{"Player {}", "Spieler {}"}.with(player + 1) : Text(name);
}

Text chain_label(int chain) {
    return chain < 2 ? "–" : fmt::format("x{}", chain);
}

Text figure_label(int figure) {
    if (figure < 1000) return std::to_string(figure);
    return Text{"{},{:03}", "{}.{:03}"}.with(figure_label(figure / 1000), figure % 1000);
}

Text play_time_label(const GameSetup& setup, Frame frame) {
    return clock_text(std::max(0, frame - (setup.countdown ? countdown_frames : 0)));
}

}  // namespace panelfall
