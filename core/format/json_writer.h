#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "apsis/vec2.h"
#include "core/base/extras.h"
#include "core/format/json.h"

/// Canonical JSON text: members in the order given, and numbers in their shortest form.
namespace apsis {

std::string json_string(std::string_view text);
std::string json_bool(bool flag);
std::string json_vector(Vec2 v);

/// On one line, with members sorted by key and numbers as they were written.
std::string json_text(const Json& value);

/// An array on one line, from elements that are JSON already.
std::string json_line(const std::vector<std::string>& elements);

/// An array as a member of the top object, with an element a line.
std::string json_block(const std::vector<std::string>& elements);

/// An array on one line, with `write` to turn each element into JSON.
template <class Range, class Write>
std::string json_line(const Range& range, Write write) {
    std::string json(1, '[');
    std::string_view separator;
    for (const auto& element : range) {
        json += separator;
        json += write(element);
        separator = ", ";
    }
    json += ']';
    return json;
}

/// The text of an object, a member at a time.
class JsonObject {
public:
    /// `json` is JSON already.
    JsonObject& add(std::string_view key, std::string_view json);
    JsonObject& add(const Extras& extras);
    JsonObject& add_text(std::string_view key, std::string_view text) { return add(key, json_string(text)); }
    JsonObject& add_number(std::string_view key, double number);

    bool empty() const { return starts_.empty(); }

    std::string line() const;
    /// As a member of the top object, with a member a line.
    std::string block() const;
    /// As a whole file.
    std::string file() const;

private:
    std::string laid_out(std::string_view open, std::string_view between, std::string_view close) const;

    std::string members_;              ///< With ", " after each.
    std::vector<std::size_t> starts_;  ///< Of each member, in that.
};

}  // namespace apsis
