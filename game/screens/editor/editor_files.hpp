#pragma once

#include <functional>

#include "game/app/context.hpp"
#include "game/screens/editor/draft.hpp"

namespace panelfall {

/// The board that the editor was left with, or an empty one.
[[nodiscard]] Draft load_draft(Store& store);
void save_draft(Store& store, const Draft& draft);

/// Where one kind of work is saved.
struct EditorFileKind {
    std::filesystem::path folder;
    std::string_view extension;
};

/// Asks for a name, writes what `text_for` makes of it to a new file, and tells the player where.
void save_under_a_name(Context& context, const Text& prompt, const EditorFileKind& kind,
                       std::function<std::string(const std::string& name)> text_for);

}  // namespace panelfall
