#pragma once

#include <cstdint>
#include <functional>
#include <optional>

// The instruments of `bench`.

namespace panelfall {

/// The fastest of several runs, in seconds, since other programs can only slow a run down.
double best_seconds(const std::function<void()>& work, double seconds_to_spend = 0.4);
/// The instructions that one run takes, where the processor's counter can be read.
std::optional<double> count_instructions(const std::function<void()>& work);
std::int64_t count_allocations(const std::function<void()>& work);
/// The most memory that this process has held.
double peak_megabytes();

/// Keeps the compiler from dropping the work that made `value`.
template <typename T>
void keep(const T& value) {
    asm volatile("" : : "r"(&value) : "memory");
}

}  // namespace panelfall
