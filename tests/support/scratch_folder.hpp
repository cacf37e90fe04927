#pragma once

#include <filesystem>
#include <string_view>

namespace panelfall {

/// An empty folder that is removed, with its contents, at the end of the test.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Writes a file, and the folders that lead to it, and returns its path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view text);

private:
    std::filesystem::path path_;
};

}  // namespace panelfall
