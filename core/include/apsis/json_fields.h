#pragma once

#include <string>
#include <string_view>

#include "apsis/vec2.h"

namespace apsis {

/// Writes the JSON object that `tune`, `spawn` and `add_walker` take, whatever the text or the locale.
class JsonFields {
public:
    JsonFields& number(std::string_view key, double value);
    JsonFields& flag(std::string_view key, bool value);
    JsonFields& text(std::string_view key, std::string_view value);
    JsonFields& vector(std::string_view key, Vec2 value);
    /// For "jump" and "properties".
    JsonFields& object(std::string_view key, const JsonFields& value);

    const std::string& json() const { return json_; }

private:
    JsonFields& add(std::string_view key, const std::string& value);

    std::string json_ = "{}";
};

}  // namespace apsis
