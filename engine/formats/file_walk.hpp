#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace panelfall {

/// The files in a list of files and folders, one by one. Only the names in the folders that it
/// is inside are kept, because they must be sorted.
class FileWalk {
public:
    /// `extensions` must outlive the walk.
    FileWalk(const std::vector<std::string>& arguments,
             std::initializer_list<std::string_view> extensions);

    /// Throws FileError for a folder that cannot be read or has no such file, and can then go on.
    std::optional<std::string> next();
    [[nodiscard]] std::size_t found_so_far() const { return found_; }

private:
    struct Folder {
        std::string path;
        /// Last first. Those of folders end in "/".
        std::vector<std::string> names;
    };

    void enter(const std::string& path);

    std::vector<std::string> arguments_;
    std::initializer_list<std::string_view> extensions_;
    std::vector<Folder> folders_;
    std::size_t found_ = 0;
    std::size_t found_before_argument_ = 0;
};

/// All that a FileWalk finds in a folder, which need not exist.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            std::initializer_list<std::string_view> extensions);

}  // namespace panelfall
