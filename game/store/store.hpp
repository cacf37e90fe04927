#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "game/view/text.hpp"

namespace panelfall {

/// `{"records", 1}` is records.json, an object with "format": "panelfall-records" and "version": 1.
struct StoredFile {
    std::string_view name;
    int version = 1;
};

/// The player's JSON files in one folder. It throws nothing and loses nothing: a damaged file is
/// set aside under another name, one from a newer release is left alone, and `report` hears of both
/// and of every failure to save.
class Store {
public:
    using Report = std::function<void(const Text&)>;

    Store(std::filesystem::path folder, Report report);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    /// Calls `use` with the file's object, if there is a sound one. If `use` throws, as
    /// `json::get` does on a wrong type, the file counts as damaged.
    void read(StoredFile file, const std::function<void(const nlohmann::json&)>& use);

    /// Reads, changes and atomically writes the file under a lock, so that two running copies lose
    /// nothing. If `change` throws, the file counts as damaged and it is called again on an empty
    /// object. Returns whether the change was saved.
    bool update(StoredFile file, const std::function<void(nlohmann::json&)>& change);

    /// Tells the player of one entry that is unusable, in a file that is otherwise sound.
    void report_entry(StoredFile file, const std::string& entry, const Text& expected);

private:
    enum class Reading { Used, Nothing, Untouchable };

    [[nodiscard]] std::filesystem::path path_of(StoredFile file) const;
    Reading read_locked(StoredFile file, const std::function<void(nlohmann::json&)>& use);
    Reading set_aside(const std::filesystem::path& path, const Text& cause);
    void report_once(const Text& problem);

    std::filesystem::path folder_;
    Report report_;
    std::set<std::string> reported_;
};

}  // namespace panelfall
