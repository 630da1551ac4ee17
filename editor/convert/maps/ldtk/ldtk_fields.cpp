#include "editor/convert/maps/ldtk/ldtk_fields.h"

#include <fmt/core.h>
#include <algorithm>
#include <array>
#include <cmath>
#include "core/base/limits.h"
#include "core/base/text.h"

namespace apsis::ldtk {
namespace {

/// In bytes, and far past any real project's.
constexpr std::size_t longest_field_name = 1000;

constexpr std::array<std::pair<std::string_view, ValueType>, 9> plain_sorts{{
    {"Int", ValueType::integer},
    {"Float", ValueType::number},
    {"Bool", ValueType::boolean},
    {"String", ValueType::text},
    {"Multilines", ValueType::text},
    {"Color", ValueType::color},
    {"FilePath", ValueType::file},
    {"Point", ValueType::point},
    {"EntityRef", ValueType::entity},
}};

/// What lies between the two, if the text starts with the one and ends with the other.
std::optional<std::string> text_between(std::string_view text, std::string_view start, std::string_view end) {
    if (!text.starts_with(start) || !text.substr(start.size()).ends_with(end)) return std::nullopt;
    return std::string(text.substr(start.size(), text.size() - start.size() - end.size()));
}

/// For a sort that a later LDtk may bring. Nothing if the value is not a plain one.
std::optional<ValueType> type_by_value(Node value) {
    if (value.is_object() || value.is_list()) return std::nullopt;
    if (value.is_flag()) return ValueType::boolean;
    return value.is_text() ? ValueType::text : ValueType::number;
}

Vec2 point_in(Node value, const FieldGrid& grid) {
    const Vec2 point = grid.origin + Vec2{value["cx"].number() + 0.5, value["cy"].number() + 0.5} * grid.cell;
    if (!Box::around({}, limits::coordinate).contains(point))
        throw Refusal("a point is past the limit of ±1,000,000 px.");
    return point;
}

FieldItem item_in(Node value, ValueType type, double unit, const FieldGrid& grid, const ForeignFile& file) {
    const auto number = [&] {
        return std::clamp(value.number() * unit, -largest_property_number, largest_property_number);
    };
    switch (type) {
        case ValueType::number: return number();
        case ValueType::integer: return std::round(number());
        case ValueType::boolean: return value.flag();
        case ValueType::color: return color_in(value);
        case ValueType::file: return file.resolve(value.text());
        case ValueType::point: return point_in(value, grid);
        case ValueType::entity: return value["entityIid"].text();
        case ValueType::text:
        case ValueType::choice: break;
    }
    return value.text();
}

}  // namespace

FieldSort sort_of(Node field) {
    const std::string whole(trimmed(field["__type"].text()));
    const std::optional<std::string> element = text_between(whole, "Array<", ">");
    FieldSort sort{.name = element.value_or(whole), .is_list = element.has_value()};
    for (const auto& [name, type] : plain_sorts) {
        if (name == sort.name) sort.type = type;
    }
    for (const auto& [start, end] : {std::pair{"LocalEnum.", ""}, {"ExternEnum.", ""}, {"Enum(", ")"}}) {
        const std::optional<std::string> name = text_between(sort.name, start, end);
        if (!name) continue;
        sort.type = ValueType::choice;
        sort.enum_name = *name;
    }
    return sort;
}

double unit_of(Node definition, double grid) {
    return definition["editorDisplayMode"].text() == "RadiusGrid" ? grid : 1;
}

void drop_field(const std::string& name, const std::string& owner, const FieldSort& sort, Project& project) {
    project.drop(fmt::format("The field {} of {}, whose type is {}", in_quotes(name), owner, in_quotes(sort.name)));
}

void add_fields(Properties& properties, Node fields, const std::string& owner, const FieldGrid& grid,
                Project& project) {
    for (const Node field : fields.items()) {
        const std::string name = field["__identifier"].text();
        if (properties.size() >= ForeignMap::most_properties || name.size() > longest_field_name)
            throw Refusal("one thing has more fields than the limit of 10,000, or a name of over 1,000 bytes.");
        const Node value = field["__value"];
        std::vector<Node> given = value.is_list() ? value.items() : std::vector{value};
        const std::size_t empty_items = std::erase_if(given, [](Node item) { return !item; });
        if (value.is_list() && empty_items > 0)
            project.drop(fmt::format("The empty items of the list {} of {}", in_quotes(name), owner));
        if (given.empty()) continue;
        if (given.size() > ForeignMap::most_properties)
            throw Refusal("the list " + in_quotes(name) + " has more items than the limit of 10,000.");

        const FieldSort sort = sort_of(field);
        const std::optional<ValueType> type = sort.type ? sort.type : type_by_value(given.front());
        if (!type) {
            drop_field(name, owner, sort, project);
            continue;
        }
        const double unit = unit_of(project.field(field["defUid"]), grid.cell);
        PropertyValue read{stored_as(*type), value.is_list()};
        for (const Node item : given) read.items.push_back(item_in(item, *type, unit, grid, project.file));
        set_property(properties, packed(name, read));
    }
}

}  // namespace apsis::ldtk
