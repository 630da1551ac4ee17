#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

namespace apsis {

/// A list of plain values that holds its first `Room` within itself, and takes memory from the heap only for more. It
/// is for the short lists that a tick makes and drops.
template <class T, std::size_t Room>
class SmallVector {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    SmallVector() {}  // A default one may fill the room with zeros.
    SmallVector(const SmallVector& other) { *this = other; }
    SmallVector& operator=(const SmallVector& other) {
        if (this == &other) return *this;
        size_ = 0;
        for (const T& value : other) push_back(value);
        return *this;
    }
    ~SmallVector() = default;

    T* begin() { return data_; }
    T* end() { return data_ + size_; }
    const T* begin() const { return data_; }
    const T* end() const { return data_ + size_; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    /// The value is not one of its own.
    void push_back(const T& value) {
        if (size_ == capacity_) grow();
        std::construct_at(end(), value);
        ++size_;
    }

    template <class Test>
    void erase_if(Test test) {
        size_ = static_cast<std::size_t>(std::remove_if(begin(), end(), test) - begin());
    }

private:
    void grow() {
        std::vector<T> larger(2 * capacity_);
        std::copy(begin(), end(), larger.begin());
        overflow_ = std::move(larger);
        data_ = overflow_.data();
        capacity_ = overflow_.size();
    }

    alignas(T) std::array<std::byte, Room * sizeof(T)> room_;
    std::vector<T> overflow_;
    T* data_ = reinterpret_cast<T*>(room_.data());
    std::size_t size_ = 0;
    std::size_t capacity_ = Room;
};

}  // namespace apsis
