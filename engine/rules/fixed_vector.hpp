#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>

namespace panelfall {

/// A vector that is trivially copyable, which Boost's static_vector is not.
template <typename T, int Capacity>
class FixedVector {
    static_assert(Capacity <= UINT8_MAX);

public:
    static constexpr int capacity = Capacity;

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool full() const { return size_ == Capacity; }

    T* begin() { return items_.data(); }
    T* end() { return begin() + size_; }
    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return begin() + size_; }
    T& operator[](int index) { return items_[index]; }
    const T& operator[](int index) const { return items_[index]; }
    [[nodiscard]] const T& front() const { return items_[0]; }
    T& back() { return items_[size_ - 1]; }

    void push_back(const T& item) {
        assert(!full());
        items_[size_++] = item;
    }

    void insert(T* before, const T& item) {
        assert(!full());
        std::copy_backward(before, end(), end() + 1);
        *before = item;
        ++size_;
    }

    T pop_front() {
        const T item = front();
        std::copy(begin() + 1, end(), begin());
        --size_;
        return item;
    }

    /// Asks about each item once, from the first to the last.
    template <typename Predicate>
    void erase_if(Predicate is_erased) {
        T* kept = begin();
        for (T& item : *this) {
            if (is_erased(item)) continue;
            if (kept != &item) *kept = item;
            ++kept;
        }
        size_ = static_cast<std::uint8_t>(kept - begin());
    }

    bool operator==(const FixedVector& other) const {
        return std::equal(begin(), end(), other.begin(), other.end());
    }

private:
    std::uint8_t size_ = 0;
    std::array<T, Capacity> items_{};
};

}  // namespace panelfall
