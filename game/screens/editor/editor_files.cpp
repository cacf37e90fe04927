#include "game/screens/editor/editor_files.hpp"

#include <nlohmann/json.hpp>

#include "engine/formats/board_text.hpp"
#include "engine/formats/files.hpp"
#include "game/screens/replays/replay_library.hpp"
#include "game/widgets/text_entry_screen.hpp"

namespace panelfall {
namespace {

constexpr StoredFile draft_file{"editor", 1};

}  // namespace

Draft load_draft(Store& store) {
    Draft draft;
    store.read(draft_file, [&](const nlohmann::json& file) {
        Draft stored(parse_board(file.value("board", "")));
        stored.type = parse_puzzle_type(file.value("type", "moves"));
        stored.settle();
        draft = stored;
    });
    return draft;
}

void save_draft(Store& store, const Draft& draft) {
    store.update(draft_file, [&](nlohmann::json& file) {
        file["board"] = board_text(draft.grid());
        file["type"] = name_of(draft.type);
    });
}

void save_under_a_name(Context& context, const Text& prompt, const EditorFileKind& kind,
                       std::function<std::string(const std::string& name)> text_for) {
    constexpr std::size_t longest_name = 32;
    const auto save = [&context, kind, text_for = std::move(text_for)](const std::string& entered) {
        const Text unnamed{"Untitled", "Ohne Titel"};
        // The name goes inside the file, where any character is safe.
        const std::filesystem::path file =
            fresh_file(context, kind.folder, "editor", kind.extension);
        try {
            write_file_atomically(
                file, text_for(entered.empty() ? unnamed.in(context.language()) : entered));
            context.tell(Text{"Saved as {}", "Gespeichert als {}"}.with(file.string()));
        } catch (const FileError& error) {
            context.report_problem(
                Text{"Not saved: {}", "Nicht gespeichert: {}"}.with(error.what()));
        }
    };
    context.push<TextEntryScreen>(prompt, "", longest_name, save);
}

}  // namespace panelfall
