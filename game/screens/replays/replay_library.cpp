#include "game/screens/replays/replay_library.hpp"

#include <ctime>

#include <fmt/chrono.h>

#include "engine/formats/file_walk.hpp"
#include "engine/formats/names.hpp"
#include "engine/formats/replay_file.hpp"
#include "game/app/context.hpp"

namespace panelfall {
namespace {

constexpr const char* stamp_format = "%Y-%m-%d-%H%M%S";

/// The time at the start of a name that we gave.
std::optional<std::int64_t> stamped_time(const std::string& name) {
    std::tm date{};
    date.tm_isdst = -1;
    if (strptime(name.c_str(), stamp_format, &date) == nullptr) return std::nullopt;
    return std::mktime(&date);
}

}  // namespace

std::filesystem::path replay_folder(const Context& context) {
    return context.data_folder() / "replays";
}

std::filesystem::path fresh_file(Context& context, const std::filesystem::path& folder,
                                 std::string_view kind, std::string_view extension) {
    const std::tm now = fmt::localtime(std::chrono::system_clock::to_time_t(context.now()));
    std::array<char, 32> stamp{};
    std::strftime(stamp.data(), stamp.size(), stamp_format, &now);
    std::filesystem::path file;
    std::error_code writing_says_why;
    do {
        file = folder /
               fmt::format("{}-{}-{:06x}{}", stamp.data(), kind, context.fresh_seed(), extension);
    } while (std::filesystem::exists(file, writing_says_why));
    return file;
}

std::optional<std::filesystem::path> save_played(Context& context, const Replay& replay) {
    const auto file =
        fresh_file(context, replay_folder(context), name_of(replay.setup.mode), ".json");
    try {
        save_replay(file, replay);
        return file;
    } catch (const FileError& error) {
        context.report_problem(
            Text{"The replay was not saved: {}", "Die Aufnahme wurde nicht gespeichert: {}"}.with(
                error.what()));
        return std::nullopt;
    }
}

std::vector<ListedReplay> list_replays(const std::filesystem::path& folder) {
    std::vector<ListedReplay> replays;
    for (std::filesystem::path& file : files_in(folder, {".json", ".txt"})) {
        std::error_code gone;
        if (const auto stamped = stamped_time(file.filename().string())) {
            replays.push_back({std::move(file), *stamped});
        } else if (const auto written = std::filesystem::last_write_time(file, gone); !gone) {
            replays.push_back({std::move(file), std::chrono::system_clock::to_time_t(
                                                    std::chrono::file_clock::to_sys(written))});
        }
    }
    std::ranges::sort(replays, [](const ListedReplay& a, const ListedReplay& b) {
        return std::tie(a.time, a.file.native()) > std::tie(b.time, b.file.native());
    });
    return replays;
}

Text date_label(std::int64_t time) {
    const std::tm date = fmt::localtime(static_cast<std::time_t>(time));
    return {fmt::format("{:%Y-%m-%d %H:%M}", date), fmt::format("{:%d.%m.%Y %H:%M}", date)};
}

}  // namespace panelfall
