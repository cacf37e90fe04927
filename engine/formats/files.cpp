#include "engine/formats/files.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <memory>

#include <fmt/format.h>
#include <strings.h>
#include <unistd.h>

namespace panelfall {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

/// Writes to disk or device, and returns what went wrong.
std::error_code write_through(const std::filesystem::path& file, std::string_view text) {
    const OpenFile out(std::fopen(file.c_str(), "wb"));
    const bool written =
        out && std::fwrite(text.data(), 1, text.size(), out.get()) == text.size() &&
        std::fflush(out.get()) == 0 && (fsync(fileno(out.get())) == 0 || errno == EINVAL);
    return written ? std::error_code() : last_error();
}

std::error_code replace_file(const std::filesystem::path& file, std::string_view text) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::file_status old = fs::status(file, error);
    // A device or a pipe is written to, never replaced.
    if (fs::exists(old) && !fs::is_regular_file(old)) return write_through(file, text);
    if (fs::exists(old) && access(file.c_str(), W_OK) != 0) return last_error();

    // Replace what a link points to, not the link.
    const fs::path target = fs::weakly_canonical(fs::absolute(file, error), error);
    if (!error) fs::create_directories(target.parent_path(), error);
    if (error) return error;

    static std::atomic<int> drafts = 0;
    const fs::path draft = target.parent_path() / fmt::format(".draft-{}-{}", getpid(), ++drafts);
    error = write_through(draft, text);
    if (!error && fs::exists(old)) fs::permissions(draft, old.permissions(), error);
    if (!error) fs::rename(draft, target, error);
    if (error) std::remove(draft.c_str());
    return error;
}

}  // namespace

std::string read_file(const std::filesystem::path& file) {
    const auto refusal = [&](const std::string& cause) { return FileError(file.string(), cause); };
    const OpenFile in(std::fopen(file.c_str(), "rb"));
    if (!in) throw refusal("cannot be read: " + last_error().message());

    std::string text;
    std::array<char, 1 << 16> chunk;
    while (std::feof(in.get()) == 0) {
        text.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), in.get()));
        if (std::ferror(in.get()) != 0) throw refusal("cannot be read: " + last_error().message());
        if (text.size() > max_file_bytes) {
            throw refusal(fmt::format("is larger than the limit of {} MB", max_file_bytes >> 20));
        }
    }
    if (text.find('\0') != std::string::npos) {
        throw refusal("is not UTF-8 text; if it was saved as UTF-16, save it again as UTF-8");
    }
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    return text;
}

void write_file_atomically(const std::filesystem::path& file, std::string_view text) {
    if (const std::error_code error = replace_file(file, text)) {
        throw FileError(file.string(), "cannot be written: " + error.message());
    }
}

bool has_extension(std::string_view name, std::initializer_list<std::string_view> extensions) {
    return std::any_of(extensions.begin(), extensions.end(), [&](std::string_view extension) {
        return name.size() > extension.size() &&
               strncasecmp(&name[name.size() - extension.size()], extension.data(),
                           extension.size()) == 0;
    });
}

}  // namespace panelfall
