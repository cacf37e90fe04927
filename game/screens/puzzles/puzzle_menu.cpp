#include "game/screens/puzzles/puzzle_menu.hpp"

#include "engine/formats/errors.hpp"
#include "game/screens/puzzles/puzzle_screen.hpp"
#include "game/screens/puzzles/set_screen.hpp"
#include "game/widgets/dialog.hpp"
#include "game/widgets/menu_screen.hpp"

namespace panelfall {
namespace {

void open_set_list(Context& context, const Text& heading, const std::vector<SharedSet>& sets) {
    Menu& menu = context.push<MenuScreen>(heading).menu();
    for (const SharedSet& set : sets) {
        menu.button(set->name, [&context, set] { context.push<PuzzleSetScreen>(set); })
            .explained(set->description)
            .shown_by([&context, set] {
                return Text("{} / {}").with(set->solved(context.progress()), set->size());
            });
    }
    const auto unfinished = std::find_if(sets.begin(), sets.end(), [&](const SharedSet& set) {
        return set->solved(context.progress()) < set->size();
    });
    if (unfinished != sets.end()) menu.select(unfinished - sets.begin());
}

void open_user_puzzles(Context& context, const Text& heading) {
    const std::vector<SharedSet> sets = user_sets(context);
    if (!sets.empty()) return open_set_list(context, heading, sets);
    const Text message{
        "There are none yet. Make some in the editor, or put Panel Attack's puzzle files in\n{}",
        "Noch gibt es keine. Baue welche im Editor, oder lege Rätseldateien von Panel Attack "
        "in\n{}"};
    context.push<Dialog>(heading, message.with(user_puzzle_folder(context).string())).answer("OK");
}

}  // namespace

void add_puzzle_buttons(Context& context, Menu& menu) {
    const Text ours{"Puzzle sets", "Rätselreihen"};
    menu.button(ours, [&context, ours] { open_set_list(context, ours, built_in_sets()); })
        .explained({"From one swap to six, with hints when you want them.",
                    "Von einem Zug bis zu sechs, auf Wunsch mit Tipps."});
    menu.button({"Daily puzzle", "Rätsel des Tages"},
                [&context] { context.push<PuzzleScreen>(daily_set(context.today()), 0); })
        .explained_by([&context] {
            return context.progress().of(daily_progress_name(context.today())) > 0
                       ? Text{"You have solved today's. A new one comes tomorrow.",
                              "Das heutige hast du gelöst. Morgen kommt ein neues."}
                       : Text{"A new one every day, the same for everyone.",
                              "Jeden Tag ein neues, für alle dasselbe."};
        });
    const Text yours{"Your puzzles", "Deine Rätsel"};
    menu.button(yours, [&context, yours] { open_user_puzzles(context, yours); })
        .explained({"Those from the editor, and Panel Attack's files.",
                    "Die aus dem Editor und Dateien von Panel Attack."});
}

void open_puzzle_file(Context& context, const std::filesystem::path& file) {
    const std::vector<SharedSet> sets = sets_in_file(file);
    for (const SharedSet& set : sets) {
        const auto refused = std::find_if(set->entries.begin(), set->entries.end(),
                                          [](const PuzzleEntry& entry) { return !entry.puzzle; });
        if (refused == set->entries.end()) continue;
        context.report_problem(FileError(file.string(), refused->error).what());
        break;
    }
    if (sets.size() > 1) return open_set_list(context, file.filename().string(), sets);
    context.push<PuzzleSetScreen>(sets.front());
}

}  // namespace panelfall
