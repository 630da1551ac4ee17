#pragma once

#include <memory>
#include <span>
#include <vector>

namespace apsis {

/// A list that never changes, so that its copies share it. It is read as quickly as a vector.
template <class T>
class SharedList {
public:
    SharedList() = default;
    explicit SharedList(std::vector<T> values)
        : owner_(std::make_shared<const std::vector<T>>(std::move(values))), values_(*owner_) {}
    // A move copies too, so that no list is left pointing to what it does not own.
    SharedList(const SharedList&) = default;
    SharedList& operator=(const SharedList&) = default;
    ~SharedList() = default;

    std::span<const T> all() const { return values_; }
    const T& operator[](std::size_t place) const { return values_[place]; }
    bool empty() const { return values_.empty(); }

private:
    std::shared_ptr<const std::vector<T>> owner_;
    std::span<const T> values_;
};

}  // namespace apsis
