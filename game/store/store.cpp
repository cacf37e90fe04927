#include "game/store/store.hpp"

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <sys/file.h>
#include <unistd.h>

#include "engine/formats/files.hpp"
#include "engine/formats/json.hpp"

namespace panelfall {
namespace {

/// Keeps other running copies out of a folder's files. The system lets go if this one is killed.
/// Where the folder cannot be opened there is nothing to guard, and reading or writing says why.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder)
        : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
        while (descriptor_ >= 0 && flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
        }
    }
    ~FolderLock() {
        if (descriptor_ >= 0) close(descriptor_);
    }
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    int descriptor_;
};

std::string format_name(StoredFile file) {
    return "panelfall-" + std::string(file.name);
}

}  // namespace

Store::Store(std::filesystem::path folder, Report report)
    : folder_(std::move(folder)), report_(std::move(report)) {}

void Store::read(StoredFile file, const std::function<void(const nlohmann::json&)>& use) {
    const FolderLock lock(folder_);
    read_locked(file, use);
}

bool Store::update(StoredFile file, const std::function<void(nlohmann::json&)>& change) {
    std::error_code writing_says_why;
    std::filesystem::create_directories(folder_, writing_says_why);
    const FolderLock lock(folder_);
    auto changed = nlohmann::json::object();
    const Reading reading = read_locked(file, [&](nlohmann::json& stored) {
        change(stored);
        changed = std::move(stored);
    });
    if (reading == Reading::Untouchable) {
        report_(Text{"Not saved: {} is being left as it is.",
                     "Nicht gespeichert: {} bleibt unangetastet."}
                    .with(path_of(file).string()));
        return false;
    }
    if (reading == Reading::Nothing) change(changed);

    nlohmann::ordered_json document{{"format", ""}, {"version", 0}};
    document.update(nlohmann::ordered_json(changed));
    document["format"] = format_name(file);
    document["version"] = file.version;
    try {
        write_file_atomically(path_of(file), json_text(document, 2) + '\n');
        return true;
    } catch (const FileError& error) {
        report_(Text{"Not saved: {}", "Nicht gespeichert: {}"}.with(error.what()));
        return false;
    }
}

void Store::report_entry(StoredFile file, const std::string& entry, const Text& expected) {
    report_once(
        Text{"{}: {} must be {}, and is ignored.", "{}: {} erwartet {} und wird übergangen."}.with(
            path_of(file).string(), in_quotes(entry), expected));
}

std::filesystem::path Store::path_of(StoredFile file) const {
    return folder_ / (std::string(file.name) + ".json");
}

Store::Reading Store::read_locked(StoredFile file,
                                  const std::function<void(nlohmann::json&)>& use) {
    const std::filesystem::path path = path_of(file);
    std::error_code no_file;
    if (!std::filesystem::exists(path, no_file)) return Reading::Nothing;
    try {
        const Json document = Json::parse(read_file(path));
        if (document.text_or("format", format_name(file)) != format_name(file)) {
            document["format"].fail("expected " + in_quotes(format_name(file)));
        }
        if (document.integer_or("version", 1, 1, std::numeric_limits<int>::max()) > file.version) {
            report_once(Text{"{} is from a newer Panelfall, and is neither read nor changed.",
                             "{} stammt aus einem neueren Panelfall und wird weder gelesen noch "
                             "geändert."}
                            .with(path.string()));
            return Reading::Untouchable;
        }
        nlohmann::json stored = document.raw();
        use(stored);
        return Reading::Used;
    } catch (const std::exception& error) {
        return set_aside(path, error.what());
    }
}

Store::Reading Store::set_aside(const std::filesystem::path& path, const Text& cause) {
    std::error_code error;
    std::filesystem::path kept;
    for (int number = 1; kept.empty() || std::filesystem::exists(kept, error); ++number) {
        kept = fmt::format("{}.damaged-{}", path.string(), number);
    }
    std::filesystem::rename(path, kept, error);
    if (error) {
        report_once(Text{"{} cannot be used ({}).", "{} ist nicht lesbar ({})."}.with(path.string(),
                                                                                      cause));
        return Reading::Untouchable;
    }
    report_(Text{"{} is damaged ({}). It is kept as {}.",
                 "{} ist beschädigt ({}) und bleibt als {} erhalten."}
                .with(path.filename().string(), cause, kept.string()));
    return Reading::Nothing;
}

void Store::report_once(const Text& problem) {
    if (reported_.insert(problem.in(Language::English)).second) report_(problem);
}

}  // namespace panelfall
