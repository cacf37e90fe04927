#include "engine/cli/terminal.hpp"

#include <cstdio>
#include <cstdlib>

#include <fmt/format.h>
#include <unistd.h>

#include "engine/formats/errors.hpp"

namespace panelfall {
namespace {

[[noreturn]] void fail_to_print() {
    throw FileError("standard output",
                    "cannot be written: " + std::generic_category().message(errno));
}

}  // namespace

bool output_is_terminal() {
    static const bool is_terminal = isatty(STDOUT_FILENO) != 0;
    return is_terminal;
}

bool output_has_colour() {
    const char* const refusal = std::getenv("NO_COLOR");
    return output_is_terminal() && (refusal == nullptr || *refusal == '\0');
}

std::string styled(std::string_view style, std::string_view text) {
    return output_has_colour() ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : std::string(text);
}

void print(std::string_view text) {
    if (!text.empty() && std::fwrite(text.data(), text.size(), 1, stdout) != 1) fail_to_print();
}

void flush_output() {
    if (std::fflush(stdout) != 0) fail_to_print();
}

void print_error(std::string_view message) {
    std::fflush(stdout);
    std::fputs((printable(message) + '\n').c_str(), stderr);
}

ProgressLine::ProgressLine()
    : on_terminal_(isatty(STDERR_FILENO) != 0),
      due_(std::chrono::steady_clock::now() + std::chrono::milliseconds(300)) {}

bool ProgressLine::is_due() const {
    return on_terminal_ && std::chrono::steady_clock::now() >= due_;
}

void ProgressLine::show(std::string_view text) {
    if (!on_terminal_) return;
    std::fflush(stdout);
    std::fputs(fmt::format("\r{}\x1b[K", printable(text)).c_str(), stderr);
    shown_ = true;
    due_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
}

void ProgressLine::clear() {
    if (shown_) std::fputs("\r\x1b[K", stderr);
    shown_ = false;
}

}  // namespace panelfall
