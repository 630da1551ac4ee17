#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/base/result.h"

/// JSON text into nlohmann-json's values, with what that library leaves out: lines, limits and repeated keys.
namespace apsis {

/// An object's members are in the order of the text. Ask about a number with `numeric_value`, never the value itself:
/// one whose spelling a double would lose, such as `1.0` or `1e2`, is held as its digits, so that it can be saved as it
/// was.
using Json = nlohmann::ordered_json;

/// Nothing if the value is no number.
std::optional<double> numeric_value(const Json& value);

/// A number as it was written.
std::string spelling_of(const Json& number);

/// A value that has just been read. It lasts only for the call that it is handed to.
struct ParsedJson {
    const Json& value;
    std::span<const std::size_t> offsets;  ///< In the text, of it and then of each value in it, in their order there.

    /// Where one of the values in it stood. It searches, and so is for reporting a fault.
    std::size_t offset_of(const Json* part) const;
};

using TakeJson = std::function<void(const ParsedJson&)>;

/// Takes the elements of one array of the top object as they are read, so that a large file is never whole in memory.
/// That array is then empty in the top object.
struct JsonStream {
    std::string_view key;
    TakeJson take_element;
};

/// Reads UTF-8 JSON, with comments allowed, and hands over its top value. It refuses a repeated key, and a file past
/// the limits. An error starts with its line.
Result<> parse_json(std::string_view text, const TakeJson& take_top, const JsonStream& stream = {});

/// What a JSON string stands for. Nothing if the text is not one.
std::optional<std::string> parse_json_string(std::string_view text);

bool has_comments(std::string_view text);

/// The line, from 1, that an offset lies on.
std::size_t line_of(std::string_view text, std::size_t offset);

}  // namespace apsis
