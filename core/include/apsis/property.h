#pragma once

#include <array>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace apsis {

/// One of the game's own values. The simulation never reads it.
struct Property {
    enum class Type { plain, integer, color, file, entity, unknown };
    /// The `type` that a file gives for each; a plain value has none.
    static constexpr std::array<std::string_view, 5> type_names{"", "int", "color", "file", "entity"};

    std::string name;
    Type type = Type::plain;
    std::variant<std::string, double, bool> value;  ///< For an unknown type, its JSON.

    bool operator==(const Property&) const = default;
};

/// Sorted by name.
using Properties = std::vector<Property>;

}  // namespace apsis
