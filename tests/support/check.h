#pragma once

#include <doctest/doctest.h>

#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "apsis/box.h"
#include "apsis/color.h"
#include "core/base/result.h"

/// doctest, with what lets a failed check print the values that it compared.
namespace apsis {

inline std::ostream& operator<<(std::ostream& out, Vec2 point) {
    return out << "(" << point.x << ", " << point.y << ")";
}

inline std::ostream& operator<<(std::ostream& out, const Box& box) {
    return out << box.min << " to " << box.max;
}

inline std::ostream& operator<<(std::ostream& out, Color color) {
    return out << "rgba(" << +color.r << ", " << +color.g << ", " << +color.b << ", " << +color.a << ")";
}

}  // namespace apsis

template <class T>
struct doctest::StringMaker<std::optional<T>> {
    static String convert(const std::optional<T>& value) { return value ? toString(*value) : "nothing"; }
};

template <class T>
struct doctest::StringMaker<std::vector<T>> {
    static String convert(const std::vector<T>& values) {
        String text;
        for (const T& value : values) text += String(text.size() == 0 ? "" : ", ") + toString(value);
        return String("[") + text + "]";
    }
};

template <class T>
struct doctest::StringMaker<apsis::Result<T>> {
    static String convert(const apsis::Result<T>& result) {
        if (!result) return String("the error: ") + result.error().message.c_str();
        if constexpr (std::is_void_v<T>) {
            return "success";
        } else {
            return toString(*result);
        }
    }
};
