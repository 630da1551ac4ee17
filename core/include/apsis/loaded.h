#pragma once

#include <optional>
#include <string>

namespace apsis {

/// A value, or why there is none.
template <class T>
struct Loaded {
    std::optional<T> value;
    std::string error;  ///< A sentence that names the file and the cause.

    explicit operator bool() const { return value.has_value(); }
    /// These throw std::bad_optional_access if there is no value.
    T& operator*() { return value.value(); }
    const T& operator*() const { return value.value(); }
    T* operator->() { return &value.value(); }
    const T* operator->() const { return &value.value(); }
};

}  // namespace apsis
