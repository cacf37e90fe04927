#include "engine/cli/measure.hpp"

#include <chrono>
#include <cstdlib>
#include <limits>
#include <new>

#include <sys/resource.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/perf_event.h>
#include <sys/syscall.h>
#endif

namespace {
thread_local std::int64_t allocations = 0;
}  // namespace

// Replacing these is the only portable way to see every allocation.
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size > 0 ? size : 1)) return memory;
    throw std::bad_alloc();
}
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size > 0 ? size : 1);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace panelfall {

double best_seconds(const std::function<void()>& work, double seconds_to_spend) {
    double best = std::numeric_limits<double>::max();
    for (int run = 0; run < 3 || seconds_to_spend > 0; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        best = std::min(best, taken.count());
        seconds_to_spend -= taken.count();
    }
    return best;
}

std::optional<double> count_instructions([[maybe_unused]] const std::function<void()>& work) {
#ifdef __linux__
    perf_event_attr event{};
    event.size = sizeof(event);
    event.type = PERF_TYPE_HARDWARE;
    event.config = PERF_COUNT_HW_INSTRUCTIONS;
    event.exclude_kernel = event.exclude_hv = 1;
    const auto counter = static_cast<int>(syscall(SYS_perf_event_open, &event, 0, -1, -1, 0));
    if (counter < 0) return std::nullopt;
    work();
    std::uint64_t count = 0;
    const bool counted = read(counter, &count, sizeof(count)) == sizeof(count) && count > 0;
    close(counter);
    if (counted) return static_cast<double>(count);
#endif
    return std::nullopt;
}

std::int64_t count_allocations(const std::function<void()>& work) {
    const std::int64_t before = allocations;
    work();
    return allocations - before;
}

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return static_cast<double>(usage.ru_maxrss) / (1 << 20);
#else
    return static_cast<double>(usage.ru_maxrss) / 1024;
#endif
}

}  // namespace panelfall
