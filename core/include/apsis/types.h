#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "apsis/color.h"
#include "apsis/vec2.h"

/// The game's own types, as the editor's Types panel defines them.
namespace apsis {

/// The value of a field, or one item of a list. A colour, a file, an entity's id and an enum's value are all text, a
/// whole number is a double, and a point is in its entity's own frame.
using FieldItem = std::variant<std::string, double, bool, Vec2>;
using FieldItems = std::vector<FieldItem>;

struct FieldView {
    std::string_view name;
    /// "number", "int", "text", "bool", "color", "file", "point", "entity" or "enum". Later versions may add more.
    std::string_view type;
    bool is_list = false;
    std::vector<std::string_view> values;  ///< An enum's, in order.
};

struct TypeView {
    std::string_view name;
    std::string_view kind;   ///< The built-in kind that it extends: "enemy", "marker".
    std::string_view image;  ///< The absolute path of its picture; empty for none.
    Color color;
    std::vector<FieldView> fields;
};

}  // namespace apsis
