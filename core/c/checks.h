#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <stdexcept>
#include <string>

#include "apsis/apsis.h"
#include "core/base/limits.h"

/// How the C interface fails. Each function checks all its arguments before it changes anything. A check throws, and
/// `guarded` turns that into the null or -1 that C sees. `name` is always the argument's name in apsis_c.h.
namespace apsis::c {

/// Of a fixed size, so that reporting a failure cannot fail.
inline thread_local std::array<char, 2048> last_error{};

inline void set_last_error(const char* message) noexcept {
    static_cast<void>(std::snprintf(last_error.data(), last_error.size(), "%s", message));
}

/// Returns what the call does, or 0 if that is nothing. If it throws, returns null or -1.
template <class Call>
auto guarded(Call call) noexcept {
    using Value = decltype(call());
    using Returned = std::conditional_t<std::is_pointer_v<Value>, Value, std::int32_t>;
    try {
        if constexpr (std::is_void_v<Value>) {
            call();
            return Returned{0};
        } else {
            return static_cast<Returned>(call());
        }
    } catch (const std::exception& error) {
        set_last_error(error.what());
    } catch (...) {
        set_last_error("An unknown error.");
    }
    if constexpr (std::is_pointer_v<Returned>) {
        return Returned{nullptr};
    } else {
        return Returned{-1};
    }
}

[[noreturn]] inline void refuse(const char* name, const std::string& why) {
    throw std::invalid_argument(std::string("The argument \"") + name + "\" " + why + ".");
}

inline void check_not_null(const void* pointer, const char* name) {
    if (!pointer) refuse(name, "is null");
}

inline void check_index(std::int32_t index, std::size_t count) {
    if (index >= 0 && static_cast<std::size_t>(index) < count) return;
    throw std::out_of_range("There is no index " + std::to_string(index) + " among " + std::to_string(count) + ".");
}

inline void check_finite(double number, const char* name) {
    if (!std::isfinite(number)) refuse(name, "is not finite");
}

inline void check_finite(Vec2 vector, const char* name) {
    check_finite(vector.x, name);
    check_finite(vector.y, name);
}

inline void check_not_negative(double number, const char* name) {
    check_finite(number, name);
    if (number < 0) refuse(name, "is negative");
}

/// For what may well be endless, such as an area that takes in everything.
inline void check_is_number(double number, const char* name) {
    if (std::isnan(number)) refuse(name, "is not a number");
}

inline void check_is_in_world(Vec2 point, const char* name) {
    check_finite(point, name);
    if (!Box::around({}, limits::coordinate).contains(point)) refuse(name, "is over a million px from the origin");
}

inline void check_view(Vec2 size, double zoom) {
    constexpr Box sizes{{1, 1}, {32'768, 32'768}};
    const bool zoom_is_good = zoom >= Camera::least_zoom && zoom <= Camera::most_zoom;
    if (sizes.contains(size) && zoom_is_good) return;
    throw std::invalid_argument("A view is 1 to 32,768 px a side, at a zoom from 0.001 to 32.");
}

inline std::string_view bytes_at(const void* bytes, std::int32_t size, const char* name) {
    check_not_negative(size, "size");
    if (size == 0) return {};
    check_not_null(bytes, name);
    return {static_cast<const char*>(bytes), static_cast<std::size_t>(size)};
}

inline void succeed_or_throw(const Outcome& outcome) {
    if (!outcome) throw std::runtime_error(outcome.error);
}

template <class T>
T value_or_throw(Loaded<T> loaded) {
    if (!loaded) throw std::runtime_error(loaded.error);
    return std::move(*loaded);
}

}  // namespace apsis::c
