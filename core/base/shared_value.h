#pragma once

#include <memory>
#include <utility>

namespace apsis {

/// A value that never changes, and that its copies share; or nothing. Two are equal if their values are. Whatever only
/// holds, copies or compares one needs no more than a declaration of T.
template <class T>
class SharedValue {
public:
    static SharedValue of(T value) {
        SharedValue shared;
        shared.value_ = std::make_shared<const T>(std::move(value));
        shared.are_equal_ = [](const T& a, const T& b) { return a == b; };
        return shared;
    }

    explicit operator bool() const { return value_ != nullptr; }
    const T* get() const { return value_.get(); }
    const T* operator->() const { return value_.get(); }
    const T& operator*() const { return *value_; }

    bool operator==(const SharedValue& other) const {
        return value_ == other.value_ || (value_ && other.value_ && are_equal_(*value_, *other.value_));
    }

private:
    std::shared_ptr<const T> value_;
    bool (*are_equal_)(const T&, const T&) = nullptr;
};

}  // namespace apsis
