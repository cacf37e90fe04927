#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "game/toolbox/seconds.hpp"

namespace panelfall {

enum class ComboResult : std::uint8_t {
    Progress,  ///< that was the next step
    Complete,  ///< that was the last step
    Broken,    ///< a match was under way, and this did not continue it or came too late
    Ignored,   ///< none was under way, and this does not start one
};

/// Judges inputs, one at a time, against one sequence. After a wrong step it stands at the longest
/// tail of the inputs that is also a head of the sequence. After the last step it starts afresh.
template <class T>
class ComboMatcher {
public:
    /// Whether an input counts as a step of the sequence. It need not be symmetric or transitive.
    using Equality = std::function<bool(const T& input, const T& step)>;

    /// Throws std::invalid_argument for an empty sequence.
    explicit ComboMatcher(std::vector<T> sequence, std::optional<Seconds> longest_gap = {},
                          Equality equal = std::equal_to<T>{})
        : sequence_(std::move(sequence)), longest_gap_(longest_gap), equal_(std::move(equal)) {
        if (sequence_.empty()) throw std::invalid_argument("ComboMatcher: empty sequence");
    }

    ComboResult input(const T& value, Seconds now = {}) {
        if (is_complete()) reset();
        const std::size_t before = position();
        if (is_overdue(now)) reset();
        last_input_ = now;

        matched_.push_back(value);
        while (
            !std::equal(matched_.begin(), matched_.end(), sequence_.begin(), std::cref(equal_))) {
            matched_.erase(matched_.begin());
        }

        if (position() <= before) return before == 0 ? ComboResult::Ignored : ComboResult::Broken;
        return is_complete() ? ComboResult::Complete : ComboResult::Progress;
    }

    void reset() { matched_.clear(); }

    [[nodiscard]] const std::vector<T>& sequence() const { return sequence_; }
    [[nodiscard]] std::size_t position() const { return matched_.size(); }
    [[nodiscard]] bool is_complete() const { return position() == sequence_.size(); }
    /// From 0 to 1.
    [[nodiscard]] double progress() const {
        return static_cast<double>(position()) / static_cast<double>(sequence_.size());
    }

private:
    [[nodiscard]] bool is_overdue(Seconds now) const {
        // A gap of exactly the limit is in time, however the clock's steps were rounded.
        constexpr Seconds rounding{1e-9};
        return longest_gap_ && now - last_input_ > *longest_gap_ + rounding;
    }

    std::vector<T> sequence_;
    std::optional<Seconds> longest_gap_;
    Equality equal_;
    std::vector<T> matched_;
    Seconds last_input_{};
};

}  // namespace panelfall
