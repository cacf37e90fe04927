#include "engine/formats/file_walk.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/formats/files.hpp"

namespace panelfall {

FileWalk::FileWalk(const std::vector<std::string>& arguments,
                   std::initializer_list<std::string_view> extensions)
    : arguments_(arguments.rbegin(), arguments.rend()), extensions_(extensions) {}

std::optional<std::string> FileWalk::next() {
    while (!folders_.empty() || !arguments_.empty()) {
        if (folders_.empty()) {
            std::string path = std::move(arguments_.back());
            arguments_.pop_back();
            std::error_code unreadable;
            if (!std::filesystem::is_directory(path, unreadable)) {
                ++found_;
                return path;
            }
            found_before_argument_ = found_;
            enter(path.ends_with('/') ? path : path + '/');
        } else if (Folder& folder = folders_.back(); !folder.names.empty()) {
            std::string path = folder.path + folder.names.back();
            folder.names.pop_back();
            if (!path.ends_with('/')) return path;
            enter(path);
        } else {
            const std::string path = std::move(folder.path);
            folders_.pop_back();
            if (folders_.empty() && found_ == found_before_argument_) {
                throw FileError(path,
                                fmt::format("has no {} file", fmt::join(extensions_, " or ")));
            }
        }
    }
    return std::nullopt;
}

void FileWalk::enter(const std::string& path) {
    Folder folder{path, {}};
    try {
        for (const auto& entry : std::filesystem::directory_iterator(path)) {
            std::string name = entry.path().filename();
            // Hidden files are other programs' by-products, and a link could lead in a circle.
            if (name.starts_with('.')) continue;
            if (!entry.is_symlink() && entry.is_directory()) {
                folder.names.push_back(name + '/');
            } else if (has_extension(name, extensions_) &&
                       (entry.is_symlink() || entry.is_regular_file())) {
                folder.names.push_back(std::move(name));
                ++found_;
            }
        }
    } catch (const std::filesystem::filesystem_error& error) {
        throw FileError(path, "cannot be read: " + error.code().message());
    }
    std::sort(folder.names.begin(), folder.names.end(), std::greater());
    folders_.push_back(std::move(folder));
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            std::initializer_list<std::string_view> extensions) {
    std::vector<std::filesystem::path> files;
    if (std::error_code none; !std::filesystem::is_directory(folder, none)) return files;
    for (FileWalk walk({folder.string()}, extensions);;) {
        try {
            while (std::optional<std::string> file = walk.next()) files.emplace_back(*file);
            return files;
        } catch (const FileError&) {
            // An empty folder is no fault here, and a closed one must not hide the others.
        }
    }
}

}  // namespace panelfall
