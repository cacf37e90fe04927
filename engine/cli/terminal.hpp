#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace panelfall {

bool output_is_terminal();
/// Whether standard output is a terminal, and NO_COLOR is not set.
bool output_has_colour();
/// `text` in an ANSI style ("1;31"), if the output has colour.
std::string styled(std::string_view style, std::string_view text);

/// Throws FileError if standard output cannot take it, as on a full disk.
void print(std::string_view text);
void flush_output();
/// One line on standard error.
void print_error(std::string_view message);

/// A line on standard error that is redrawn in place. It shows only on a terminal, and only once
/// the work has taken a moment.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine() { clear(); }
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// Whether it is time to show new text.
    [[nodiscard]] bool is_due() const;
    void show(std::string_view text);
    /// Call before printing anything else.
    void clear();

private:
    bool on_terminal_;
    bool shown_ = false;
    std::chrono::steady_clock::time_point due_;
};

}  // namespace panelfall
