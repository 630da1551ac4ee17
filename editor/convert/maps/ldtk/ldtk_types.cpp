#include "editor/convert/maps/ldtk/ldtk_types.h"

#include <fmt/core.h>
#include <algorithm>
#include "core/base/text.h"
#include "editor/convert/maps/ldtk/ldtk_fields.h"

namespace apsis::ldtk {
namespace {

// Limits, far past any real project's. Each field has its own copy of its enum.
constexpr std::size_t most_definitions = 10'000;
constexpr std::size_t most_enum_values = 1'000'000;

/// The size of the cells that entities are placed on, which is that of the foremost layer for them.
double grid_of_entities(Node root) {
    const double usual = root["defaultGridSize"].number(usual_grid);
    for (const Node layer : root["defs"]["layers"].items()) {
        if (layer["__type"].text() == "Entities") return layer["gridSize"].number(usual);
    }
    return usual;
}

ForeignObject::Form form_drawn_by(const std::string& render_mode) {
    if (render_mode == "Ellipse") return ForeignObject::Form::ellipse;
    return render_mode == "Cross" ? ForeignObject::Form::point : ForeignObject::Form::rectangle;
}

class TypeReader {
public:
    explicit TypeReader(Project& project)
        : project_(project), defs_(project.file.root()["defs"]), grid_(grid_of_entities(project.file.root())) {
        if (defs_["entities"].size() > most_definitions)
            throw Refusal("it defines more entities than the limit of 10,000.");
        for (const char* list : {"enums", "externalEnums"}) {
            for (const Node node : defs_[list].items()) enums_[node["identifier"].text()] = node;
        }
        for (const Node entity : defs_["entities"].items()) {
            for (const std::string& tag : texts_in(entity["tags"])) tagged_[tag].insert(entity["identifier"].text());
        }
    }

    std::vector<ForeignType> read() {
        std::vector<ForeignType> types;
        for (const Node node : defs_["entities"].items()) types.push_back(type_in(node));
        for (const auto& [name, node] : enums_) {
            if (!used_enums_.contains(name))
                project_.drop("The list of the values of the enum " + in_quotes(name) + ", which no entity uses");
        }
        return types;
    }

private:
    ForeignType type_in(Node node) {
        const std::string name = node["identifier"].text();
        ForeignType type{.id = node["uid"].text(),
                         .example = {.type = name,
                                     .tags = texts_in(node["tags"]),
                                     .form = form_drawn_by(node["renderMode"].text()),
                                     .size = {node["width"].number(grid_), node["height"].number(grid_)},
                                     .color = color_in(node["color"]),
                                     .face = icon_of(node)},
                         .help = node["doc"].text()};
        const std::string fitting = node["tileRenderMode"].text();
        if (!type.example.face.image.empty() && (fitting == "Repeat" || fitting == "NineSlice"))
            project_.drop("The repeating of the icon of " + in_quotes(name) + " over its box");
        if (node["maxCount"].number() > 0) project_.drop("The limit on the number of " + in_quotes(name));
        if (node["fieldDefs"].size() > ForeignMap::most_properties)
            throw Refusal(in_quotes(name) + " has more fields than the limit of 10,000.");
        for (const Node field : node["fieldDefs"].items()) add_field(type, field);
        return type;
    }

    TileFace icon_of(Node entity) {
        if (entity["tileRect"]) return project_.icon(entity["tileRect"], entity["identifier"].text());
        // Before 1.0, an icon was one tile.
        const Tileset* set = project_.tileset(entity["tilesetId"]);
        if (!set || set->image.empty() || !entity["tileId"]) return {};
        return {.image = set->image,
                .region = set->region_of(static_cast<int>(entity["tileId"].whole(0, largest_tile_id)))};
    }

    void add_field(ForeignType& type, Node node) {
        const std::string name = node["identifier"].text();
        const std::string owner = in_quotes(type.example.type);
        FieldSort sort = sort_of(node);
        if (!sort.type) return drop_field(name, owner, sort, project_);
        if (sort.type == ValueType::choice && !enums_.contains(sort.enum_name)) {
            project_.drop(fmt::format("The choices of the field {} of {}, since the project has no enum {}",
                                      in_quotes(name), owner, in_quotes(sort.enum_name)));
            sort.type = ValueType::text;
        }
        TypeField field{.id = node["uid"].text(),
                        .name = name,
                        .type = *sort.type,
                        .is_list = sort.is_list,
                        .help = node["doc"].text()};
        const Node given_default = node["defaultOverride"]["params"].at(0);
        const bool may_be_empty = node["canBeNull"].flag(true);
        const bool starts_empty = !field.is_list && !given_default;
        const double unit = unit_of(node, grid_);
        if (field.is_number()) {
            if (node["min"]) field.min = node["min"].number() * unit;
            if (node["max"]) field.max = node["max"].number() * unit;
            if (field.min && field.max && *field.min > *field.max) std::swap(field.min, field.max);
            field.is_radius = node["editorDisplayMode"].text().starts_with("Radius");
        }
        if (field.type == ValueType::choice) field.values = values_of(sort.enum_name, may_be_empty && starts_empty);
        if (field.type == ValueType::entity) field.refers_to = target_of(node, type.example.type);
        const bool has_blank =
            field.type == ValueType::text || field.type == ValueType::file || field.type == ValueType::entity;
        field.is_required = has_blank && starts_empty && !may_be_empty;
        field.default_value = first_default_for(field);
        // The default of a list is that of a new item.
        if (given_default && !field.is_list) {
            field.default_value = packed("", {stored_as(field.type), false, {default_in(given_default, field, unit)}});
            set_property(type.example.properties, field.default_property());
        }
        if (node["regex"] || node["arrayMinLength"] || node["arrayMaxLength"] || node["acceptFileTypes"].size() > 0)
            project_.drop(fmt::format("The limits on what the field {} of {} may hold", in_quotes(name), owner));
        type.fields.push_back(std::move(field));
    }

    FieldItem default_in(Node given, const TypeField& field, double unit) const {
        constexpr std::int64_t white = 0xffffff;
        if (field.is_number()) return nearest_allowed(field, given.number() * unit);
        if (field.type == ValueType::boolean) return given.flag();
        if (field.type == ValueType::color) return fmt::format("#{:06x}", given.whole(0, white));
        if (field.type == ValueType::file) return project_.file.resolve(given.text());
        const bool is_choice = field.type == ValueType::choice && find_by_name(field.values, given.text());
        return field.type == ValueType::text || is_choice ? FieldItem(given.text()) : first_item_for(field);
    }

    /// One of our enums always holds a value, so one that may be empty has a first value that stands for that.
    std::vector<EnumValue> values_of(const std::string& enum_name, bool has_empty_value) {
        used_enums_.insert(enum_name);
        std::vector<EnumValue> values;
        for (const Node value : enums_[enum_name]["values"].items())
            values.push_back({.id = value["id"].text(), .name = value["id"].text()});
        enum_values_ += values.size();
        if (enum_values_ > most_enum_values)
            throw Refusal("its fields list more enum values than the limit of 1,000,000.");
        if (!has_empty_value || values.empty()) return values;
        const std::string empty =
            unused_name("none", [&](const std::string& name) { return find_by_name(values, name) != nullptr; });
        values.insert(values.begin(), {.id = empty, .name = empty});
        return values;
    }

    /// The one type that a reference may lead to. Empty for any.
    std::string target_of(Node field, const std::string& owner) {
        const std::string allowed = field["allowedRefs"].text();
        if (allowed == "OnlySame") return owner;
        if (allowed == "OnlySpecificEntity") return project_.entity(field["allowedRefsEntityUid"])["identifier"].text();
        if (allowed != "OnlyTags") return {};
        std::set<std::string> types;
        for (const std::string& tag : texts_in(field["allowedRefTags"])) {
            if (types.size() <= 1) types.insert(tagged_[tag].begin(), tagged_[tag].end());
        }
        if (types.size() == 1) return *types.begin();
        project_.drop(fmt::format("The tags that the reference {} of {} is held to",
                                  in_quotes(field["identifier"].text()), in_quotes(owner)));
        return {};
    }

    Project& project_;
    Node defs_;
    double grid_;
    std::map<std::string, Node> enums_;
    std::set<std::string> used_enums_;
    std::size_t enum_values_ = 0;
    std::map<std::string, std::set<std::string>> tagged_;  ///< The types that have each tag.
};

}  // namespace

std::vector<ForeignType> read_types(Project& project) {
    return TypeReader(project).read();
}

}  // namespace apsis::ldtk
