#include "editor/convert/maps/tiled/tiled_properties.h"

#include <algorithm>
#include "core/base/limits.h"
#include "core/base/text.h"

namespace apsis {
namespace {

/// What a property costs besides its text. See `TiledReading::spend`.
constexpr std::size_t values_in_property = 4;

class ValueFlattener {
public:
    explicit ValueFlattener(TiledReading& reading) : reading_(reading) {}

    void add_all(const TiledValues& values, const std::string& prefix) {
        reading_.spend(values.size());
        std::map<std::string_view, const TiledValue*> latest;
        for (const TiledValue& value : values) latest[value.name] = &value;
        for (const auto& [name, value] : latest) add(*value, prefix + value->name);
    }

    std::vector<FlatValue> result() && { return std::move(flat_); }

private:
    void add(const TiledValue& value, const std::string& name) {
        reading_.spend_on(name);
        const bool is_list = value.type == "list" || value.value.is_list() || value.element["items"];
        const bool is_class = value.type == "class" || value.value.is_object() || value.element["properties"];
        if (!is_list && !is_class) return add_single(value, name);
        if (std::ssize(open_) + lists_ > limits::nesting)
            throw Refusal("the property " + in_quotes(name) + " is nested deeper than the limit of 64 levels.");
        if (is_list) return add_items(value, name);
        add_members(value, name);
    }

    void add_items(const TiledValue& list, const std::string& name) {
        const TiledValues items =
            tiled_values_in(*list.file, list.value.is_list() ? list.value : list.element["items"]);
        reading_.spend(items.size());
        ++lists_;
        for (std::size_t i = 0; i < items.size(); ++i) add(items[i], name + "." + std::to_string(i));
        --lists_;
    }

    void add_members(const TiledValue& whole, const std::string& name) {
        const bool is_defined = reading_.project.class_named(whole.custom) != nullptr;
        if (!is_defined && !whole.custom.empty())
            reading_.game.dropped.add("The defaults of the class " + in_quotes(whole.custom) +
                                      ", which no project file defines");
        TiledValues members = class_defaults(reading_, whole.custom);
        TiledValues given =
            tiled_values_in(*whole.file, whole.value.is_object() ? whole.value : whole.element["properties"]);
        give_types(given, members);
        open_.push_back(whole.custom);
        // A default would go on for ever in a class that holds itself.
        reading_.spend(members.size());
        std::erase_if(members, [&](const TiledValue& member) {
            return member.type == "class" && std::ranges::count(open_, member.custom) > 0;
        });
        lay_over(members, given);
        add_all(members, name + ".");
        open_.pop_back();
    }

    /// JSON does not say what types the members of a class's value have.
    static void give_types(TiledValues& given, const TiledValues& defined) {
        std::map<std::string_view, const TiledValue*> by_name;
        for (const TiledValue& member : defined) by_name[member.name] = &member;
        for (TiledValue& member : given) {
            const auto definition = by_name.find(member.name);
            if (member.element || definition == by_name.end()) continue;
            member.type = definition->second->type;
            member.custom = definition->second->custom;
        }
    }

    void add_single(const TiledValue& value, const std::string& name) {
        if (flat_.size() >= ForeignMap::most_properties)
            throw Refusal("one thing has more properties than the limit of 10,000.");
        try {
            flat_.push_back({property_of(value, name), reading_.project.enum_named(value.custom), lists_ > 0});
        } catch (const Refusal& refusal) {
            throw Refusal("the property " + in_quotes(name) + ": " + refusal.what());
        }
        reading_.spend(values_in_property - 1);
        if (const auto* text = std::get_if<std::string>(&flat_.back().property.value)) reading_.spend_on(*text);
    }

    Property property_of(const TiledValue& given, const std::string& name) {
        using Type = Property::Type;
        const std::string& type = given.type;
        const bool is_blank = given.value.is_text() && given.value.text().empty();
        const Node value = is_blank ? Node() : given.value;
        if (type == "bool" || value.is_flag()) return {name, Type::plain, value.flag()};
        if (type == "int") return integer_property(name, value.number());
        if (type == "color") return {name, Type::color, color_of_property(value, name)};
        if (type == "file") return {name, Type::file, given.file->resolve(value.text())};
        if (type == "object") return {name, Type::entity, value.text() == "0" ? "" : value.text()};
        if (type == "float" || (type != "string" && value && !value.is_text()))
            return {name, Type::plain, value.number()};
        return {name, Type::plain, value.text()};
    }

    std::string color_of_property(Node value, const std::string& name) {
        const TiledColor color = reading_.color(value);
        const bool is_unset = color.opacity == 0 && color.code == "#000000";
        if (is_unset) return "";
        if (color.opacity < 1)
            reading_.game.dropped.add("The opacity of the colour in the property " + in_quotes(name));
        return color.code;
    }

    TiledReading& reading_;
    std::vector<FlatValue> flat_;
    Names open_;  ///< The classes of the values that are being gone through.
    int lists_ = 0;
};

}  // namespace

std::vector<FlatValue> flat_values(TiledReading& reading, const TiledValues& values) {
    ValueFlattener flattener(reading);
    flattener.add_all(values, "");
    return std::move(flattener).result();
}

Properties properties_from(TiledReading& reading, const TiledValues& values) {
    Properties properties;
    for (FlatValue& value : flat_values(reading, values)) set_property(properties, std::move(value.property));
    return properties;
}

void lay_over(TiledValues& under, const TiledValues& over) {
    under.insert(under.end(), over.begin(), over.end());
}

TiledValues class_defaults(const TiledReading& reading, const std::string& name) {
    const TiledClass* found = reading.project.class_named(name);
    return found ? found->members : TiledValues{};
}

TiledValues values_with_defaults(const TiledReading& reading, const ForeignFile& file, Node owner) {
    TiledValues values = class_defaults(reading, owner["class"].text());
    lay_over(values, tiled_values_of(file, owner));
    return values;
}

}  // namespace apsis
