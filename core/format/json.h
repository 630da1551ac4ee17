#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.h"

namespace apsis {

/// A JSON value as it was read, which knows where it stood.
struct Json {
    enum class Type { null, boolean, number, string, array, object };

    Type type = Type::null;
    bool flag = false;
    double number = 0;
    std::string text;         ///< A string's value, or a number as it was written.
    std::string key;          ///< Its key, if it is a member of an object.
    std::vector<Json> items;  ///< An array's elements, or an object's members.
    std::size_t offset = 0;   ///< Where it stood in the text.

    /// A member of an object, or null.
    const Json* find(std::string_view member) const;
};

/// Takes the elements of one array of the top object as they are read, so that a large file is never whole in memory.
struct JsonStream {
    std::string_view key;
    std::function<void(const Json&)> element;
};

/// Reads UTF-8 JSON, with comments allowed. It refuses a repeated key, and nesting past the limit. An error starts
/// with its line.
Result<Json> parse_json(std::string_view text, const JsonStream& stream = {});

bool has_comments(std::string_view text);

/// The line, from 1, that an offset lies on.
std::size_t line_of(std::string_view text, std::size_t offset);

}  // namespace apsis
