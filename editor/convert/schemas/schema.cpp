#include "editor/convert/schemas/schema.h"
#include <fmt/core.h>
#include "core/analysis/replay.h"
#include "core/base/limits.h"
#include "core/format/field_json.h"
#include "core/format/project_file.h"
#include "core/format/types_file.h"
#include "core/level/kind_fields.h"
#include "core/playtest/run_json.h"
#include "editor/convert/maps/meaning/choices.h"
#include "editor/convert/schemas/art_structs.h"

namespace apsis {
namespace {

using Members = std::vector<std::pair<std::string, std::string>>;

constexpr const char* any_text = R"({"type": "string"})";
constexpr const char* any_flag = R"({"type": "boolean"})";

std::string ref(std::string_view name) {
    return JsonObject().add_text("$ref", fmt::format("#/$defs/{}", name)).line();
}

std::string list_of(std::string_view items) {
    return JsonObject().add_text("type", "array").add("items", items).line();
}

std::string map_of(std::string_view values) {
    return JsonObject().add_text("type", "object").add("additionalProperties", values).line();
}

JsonObject number_in(Range range, std::string_view type = "number") {
    return JsonObject().add_text("type", type).add_number("minimum", range.min).add_number("maximum", range.max);
}

JsonObject numbers(int count, Range range) {
    return JsonObject()
        .add_text("type", "array")
        .add("items", number_in(range).line())
        .add_number("minItems", count)
        .add_number("maxItems", count);
}

std::string names_json(std::span<const std::string_view> names) {
    return json_line(names, json_string);
}

/// Unknown members are allowed, as the readers keep them.
JsonObject object_of(const Members& members, const std::vector<std::string_view>& required = {}) {
    JsonObject properties;
    for (const auto& [key, schema] : members) properties.add(key, schema);
    JsonObject object;
    object.add_text("type", "object").add("properties", properties.line());
    if (!required.empty()) object.add("required", names_json(required));
    return object;
}

JsonObject shape_of(const FieldInfo& field) {
    const auto array = [](std::string_view items) {
        return JsonObject().add_text("type", "array").add("items", items);
    };
    JsonObject choice = JsonObject().add("enum", names_json(field.choices));
    const std::string point = numbers(2, {}).line();
    switch (field.type) {
        case FieldType::boolean: return JsonObject().add_text("type", "boolean");
        case FieldType::number: return number_in(field.range);
        case FieldType::integer: return number_in(field.range, "integer");
        case FieldType::choice: return choice;
        case FieldType::vector: return numbers(2, field.range);
        case FieldType::rect: return numbers(4, {-2 * limits::coordinate, 2 * limits::coordinate});
        case FieldType::points: return array(point).add_number("maxItems", limits::points_in_shape);
        case FieldType::point_lists: return array(list_of(point));
        case FieldType::names: return array(field.choices.empty() ? any_text : choice.line());
        case FieldType::wave: return JsonObject().add_text("$ref", "#/$defs/wave");
        case FieldType::keys: return array(ref("key"));
        case FieldType::tile_map: return JsonObject().add_text("$ref", "#/$defs/tile_map");
        case FieldType::grants: return JsonObject().add_text("$ref", "#/$defs/grants");
        case FieldType::text: break;
    }
    JsonObject text = JsonObject().add_text("type", "string");
    if (field.meaning == Meaning::color) text.add_text("pattern", "^(#[0-9a-fA-F]{6})?$");
    return text;
}

template <class Owner>
Members members_of(Fields<Owner> fields, Members others = {}, const Owner& defaults = {}, Fields<Owner> left_out = {}) {
    for (const Field<Owner>& field : fields) {
        if (find_field(left_out, field.key)) continue;
        JsonObject schema = shape_of(field);
        if (!field.absent.empty())
            schema = JsonObject().add("anyOf", json_line({schema.line(), R"({"type": "null"})"}));
        schema.add_text("description",
                        field.unit.empty() ? std::string(field.help) : fmt::format("{} ({})", field.help, field.unit));
        others.emplace_back(field.key, schema.add("default", write_value(field, field.get(defaults))).line());
    }
    return others;
}

Members player_members(Members others = {}) {
    others.emplace_back("jump", ref("jump"));
    return members_of(player_fields(), std::move(others));
}

void define_tuning(JsonObject& defs) {
    defs.add("jump", object_of(members_of(jump_fields())).line())
        .add("key", object_of(members_of(key_fields())).line());
}

void define_sprites(JsonObject& defs) {
    const auto typed = [](std::string_view types, std::string_view value_type) {
        return fmt::format(
            R"({{"if": {{"required": ["type"], "properties": {{"type": {{"enum": {}}}}}}}, "then": {{"properties": {{"value": {{"type": "{}"}}}}}}}})",
            types, value_type);
    };
    const JsonObject property =
        JsonObject()
            .add("type", R"(["string", "number", "boolean", "object"])")
            .add("allOf",
                 json_line({typed(R"(["int"])", "integer"), typed(R"(["color", "file", "entity"])", "string")}));
    defs.add("properties", map_of(property.line()))
        .add("sprite", object_of(members_of(sprite_fields(), {{"properties", ref("properties")}}), {"size"}).line());
}

std::string constant(std::string_view text) {
    return JsonObject().add_text("const", text).line();
}

JsonObject item_shape_of(const TypeField& field) {
    switch (field.type) {
        case ValueType::number: return number_in(field.range());
        case ValueType::integer: return number_in(field.range(), "integer");
        case ValueType::boolean: return shape_of({.type = FieldType::boolean});
        case ValueType::color: return shape_of({.meaning = Meaning::color, .type = FieldType::text});
        case ValueType::point: return numbers(2, {});
        case ValueType::choice: return shape_of({.choices = names_in(field.values), .type = FieldType::choice});
        default: return shape_of({.type = FieldType::text});
    }
}

/// The property that holds one of a type's fields. All but a plain value are an object that names their type.
std::string typed_property_schema(const TypeField& field) {
    JsonObject schema = item_shape_of(field);
    if (field.default_value.type != Property::Type::plain) {
        const std::string_view stored = value_type_names[static_cast<std::size_t>(stored_as(field.type))];
        schema = object_of({{"type", constant(fmt::format("{}{}", stored, field.is_list ? "_list" : ""))},
                            {"value", field.is_list ? list_of(schema.line()) : schema.line()}},
                           {"type", "value"});
    }
    if (!field.help.empty()) schema.add_text("description", field.help);
    return schema.line();
}

/// What holds for an entity that names the type.
std::string case_of_type(const EntityType& type) {
    Members fields;
    for (const TypeField& field : type.fields) {
        if (find_by_name(type.fields, field.name) == &field)
            fields.emplace_back(field.name, typed_property_schema(field));
    }
    JsonObject entity =
        object_of({{"kind", constant(kind_key(type.defaults))}, {"properties", object_of(fields).line()}});
    if (!type.help.empty()) entity.add_text("description", type.help);
    return JsonObject()
        .add("if", object_of({{"type", constant(type.name)}}, {"type"}).line())
        .add("then", entity.line())
        .line();
}

std::string type_name_schema(const TypeSet* types) {
    JsonObject schema = JsonObject().add_text("description", "One of the game's own types. A marker may have any.");
    if (types) schema.add("examples", names_json(names_in(*types)));
    return schema.line();
}

/// The members of a kind that are no fields of its table.
Members other_members_of(const KindInfo& kind) {
    if (!kind.blank.is<Instance>()) return {};
    const Members changed{{"id", any_text},
                          {"kind", any_text},
                          {"properties", ref("properties")},
                          {"without_properties", list_of(any_text)}};
    return {{"overrides", list_of(object_of(changed, {"id", "kind"}).line())}};
}

/// `types` may be null.
void define_entities(JsonObject& defs, const TypeSet* types) {
    const KindInfo& any = info_of(UnknownKind{});
    std::vector<std::string_view> keys;
    std::vector<std::string> cases;
    for (const KindInfo& kind : known_kinds()) {
        keys.push_back(kind.key);
        defs.add(kind.key,
                 object_of(members_of<Entity>(kind.fields, other_members_of(kind), kind.blank, any.fields)).line());
        cases.push_back(JsonObject()
                            .add("if", object_of({{"kind", constant(kind.key)}}, {"kind"}).line())
                            .add("then", ref(kind.key))
                            .line());
    }
    for (const SharedType& type : types ? types->types : std::vector<SharedType>())
        cases.push_back(case_of_type(*type));
    const std::string kind = JsonObject().add_text("type", "string").add("examples", names_json(keys)).line();
    const Members common{{"id", R"({"type": "string", "minLength": 1})"},
                         {"kind", kind},
                         {"type", type_name_schema(types)},
                         {"properties", ref("properties")}};
    defs.add("entity", object_of(members_of<Entity>(any.fields, common, any.blank), {"id", "kind"})
                           .add("allOf", json_line(cases))
                           .line())
        .add("wave", object_of(members_of(wave_fields())).line())
        .add("grants", object_of(player_members()).line());
}

void define_tiles(JsonObject& defs) {
    defs.add("face", object_of(members_of(face_fields())).line())
        .add(
            "tile_map",
            object_of({{"faces", list_of(ref("face"))}, {"cells", list_of(list_of(R"({"type": "integer"})"))}}).line());
}

/// Those of a struct of the art: its fields, and its parts, which lead to their definitions.
template <class Owner>
Members art_members(Members members = {}) {
    members = members_of(Owner::fields(), std::move(members));
    for_each_part_of<Owner>([&]<class Item>(std::string_view key, PartForm form, const Item&) {
        std::string schema = ref(std::string_view(art_struct_name(typeid(Item))));
        if (form == PartForm::list) schema = list_of(schema);
        if (form == PartForm::by_name) schema = map_of(schema);
        members.emplace_back(key, std::move(schema));
    });
    return members;
}

void define_art(JsonObject& defs) {
    define_tiles(defs);
    for_each_art_struct([&]<class Owner>(const std::string& name, const Owner&) {
        defs.add(name, object_of(art_members<Owner>()).line());
    });
}

Members level_members(JsonObject& defs, const TypeSet* types) {
    define_entities(defs, types);
    define_art(defs);
    define_tuning(defs);
    define_sprites(defs);
    defs.add("player", object_of(player_members({{"base", any_text}})).line())
        .add("layer", object_of(members_of(layer_fields(), {{"properties", ref("properties")}}), {"id"}).line());
    return members_of(settings_fields(), {{"player", ref("player")},
                                          {"sprites", map_of(ref("sprite"))},
                                          {"sprite_libraries", list_of(any_text)},
                                          {"types", any_text},
                                          {"art", object_of(art_members<Art>({{"base", any_text}})).line()},
                                          {"layers", list_of(ref("layer"))},
                                          {"properties", ref("properties")},
                                          {"entities", list_of(ref("entity"))}});
}

Members types_members(JsonObject& defs) {
    std::vector<std::string_view> kinds;
    for (const KindInfo& kind : known_kinds()) {
        if (can_be_extended(kind)) kinds.push_back(kind.key);
    }
    const Members of_type{{"extends", JsonObject().add("enum", names_json(kinds)).add_text("default", "marker").line()},
                          {"defaults", R"({"type": "object"})"},
                          {"fields", list_of(ref("field"))}};
    const Members of_field{{"default", R"({"type": ["number", "string", "boolean", "array"]})"},
                           {"values", list_of(JsonObject().add("anyOf", json_line({any_text, ref("value")})).line())}};
    defs.add("type", object_of(members_of(entity_type_fields(), of_type), {"name"}).line())
        .add("field", object_of(members_of(type_field_fields(), of_field), {"name", "type"}).line())
        .add("value", object_of(members_of(enum_value_fields()), {"name"}).line());
    return {{"types", list_of(ref("type"))}};
}

std::string kept_import_schema() {
    const auto choice_of = [](std::span<const std::string_view> names) {
        return JsonObject().add("enum", names_json({names.begin(), names.end()})).line();
    };
    const std::string flag = R"({"type": "boolean"})";
    const Members file{{"id", any_text}, {"path", any_text}, {"copy", any_text}};
    const Members kept{{"id", any_text},
                       {"source", any_text},
                       {"copies", any_text},
                       {"auto_tiles", flag},
                       {"ends_with_pickups", flag},
                       {"kinds", map_of(choice_of(import_kinds))},
                       {"rooms", choice_of(joining_names)},
                       {"scale", R"({"type": "number"})"},
                       {"tiles", map_of(choice_of(tile_role_names))},
                       {"tuning", R"({"type": "object"})"},
                       {"files", list_of(object_of(file, {"id", "path", "copy"}).line())}};
    return object_of(kept, {"id", "source", "copies"}).line();
}

Members project_members(JsonObject& defs) {
    define_sprites(defs);
    defs.add("layer", object_of(members_of(layer_fields(), {{"properties", ref("properties")}}), {"id"}).line());
    const Members new_level = members_of(
        settings_fields(), {{"layers", list_of(ref("layer"))}, {"properties", ref("properties")}}, Project{}.new_level);
    const std::string paths = list_of(R"({"type": "string", "minLength": 1})");
    return {{"name", any_text},          {"world", any_text},
            {"levels", any_text},        {"types", any_text},
            {"art", any_text},           {"tunings", paths},
            {"sprite_libraries", paths}, {"prefabs", paths},
            {"run", any_text},           {"new_level", object_of(new_level).line()}};
}

std::string command_schema(const Members& input) {
    const std::string number = R"({"type": "number"})";
    const Members members{{"tick", number_in({0, Replay::max_ticks}, "integer").line()},
                          {"do", JsonObject().add("enum", json_line(deed_names, json_string)).line()},
                          {"id", any_text},
                          {"name", any_text},
                          {"vector", numbers(2, {}).line()},
                          {"amount", number},
                          {"most", number},
                          {"seconds", number},
                          {"on", any_flag},
                          {"input", object_of(input).line()},
                          {"fields", R"({"type": "object"})"}};
    return object_of(members, {"tick", "do"}).line();
}

Members input_members() {
    return {{"move", number_in({-1, 1}).line()},
            {"climb", number_in({-1, 1}).line()},
            {"jump", any_flag},
            {"dash", any_flag},
            {"aim", R"({"type": "number"})"},
            {"grab", any_flag},
            {"fire", any_flag},
            {"gun", R"({"enum": ["red", "blue"]})"},
            {"resync", any_flag}};
}

Members replay_members() {
    Members held = input_members();
    held.insert(held.begin(), {"ticks", number_in({0, Replay::max_ticks}, "integer").line()});
    return {{"inputs", list_of(object_of(held, {"ticks"}).line())},
            {"commands", list_of(command_schema(input_members()))},
            {"start", numbers(2, {}).line()},
            {"simulation", R"({"type": "integer"})"},
            {"level", any_text},
            {"trail", list_of(numbers(3, {-Replay::max_ticks, Replay::max_ticks}).line())}};
}

Members playtest_members() {
    const std::string tick = number_in({0, playtest::Attempt::most_ticks}, "integer").line();
    const std::string place = numbers(2, {-playtest::furthest_place, playtest::furthest_place}).line();
    const std::string number_list = list_of(R"({"type": "number"})");
    Members spot{{"tick", tick}, {"at", place}, {"at_rest", place}};
    Members leg{{"to", tick}, {"leap", any_flag}, {"steps", number_list}};
    for (const std::string_view key : playtest::carrier_keys) {
        spot.emplace_back(key, any_text);
        leg.emplace_back(key, any_text);
    }
    Members note = spot;
    note.emplace_back("text", any_text);
    const Members attempt{{"id", any_text},
                          {"level", any_text},
                          {"name", any_text},
                          {"hash", any_text},
                          {"simulation", R"({"type": "integer"})"},
                          {"ending", JsonObject().add("enum", names_json(playtest::ending_names)).line()},
                          {"end", object_of(spot, {"tick", "at"}).line()},
                          {"notes", list_of(object_of(note, {"tick", "at", "text"}).line())},
                          {"deaths", list_of(object_of(spot, {"tick", "at"}).line())},
                          {"start", numbers(2, {}).line()},
                          {"commands", list_of(command_schema(input_members()))},
                          {"inputs", list_of(number_list)},
                          {"legs", list_of(object_of(leg, {"to", "steps"}).line())}};
    return {{"tester", any_text},
            {"attempts", list_of(object_of(attempt, {"id", "level", "ending", "end", "inputs", "legs"}).line())}};
}

Members preference_members() {
    const std::string names = list_of(any_text);
    const std::string number = number_in({0, 1e6}).line();
    const Members view{
        {"centre", numbers(2, {}).line()}, {"zoom", number}, {"layer", any_text}, {"hidden", names}, {"locked", names}};
    const Members tab{{"path", any_text}, {"view", object_of(view).line()}};
    const Members project{{"path", any_text},
                          {"shown", any_text},
                          {"tabs", list_of(object_of(tab, {"path"}).line())},
                          {"playtests", names}};
    return {{"grid", number},
            {"recent_files", names},
            {"prefabs", names},
            {"world", any_text},
            {"project", any_text},
            {"recent_projects", list_of(object_of(project, {"path"}).line())},
            {"left_width", number},
            {"right_width", number},
            {"bottom_height", number},
            {"window_size", numbers(2, {}).line()},
            {"ui_scale", number},
            {"approved_commands", map_of(any_text)},
            {"shortcuts", map_of(names)},
            {"views", map_of(object_of(view).line())}};
}

Members members_of_file(std::string_view kind, JsonObject& defs, const TypeSet* types) {
    if (kind == "types") return types_members(defs);
    if (kind == "art") {
        define_art(defs);
        return art_members<Art>();
    }
    if (kind == "project") return project_members(defs);
    if (kind == "preferences") return preference_members();
    if (kind == "recovery")
        return {{"path", any_text},
                {"fingerprint", any_text},
                {"folder", any_text},
                {"shared", R"({"type": "object"})"},
                {"level", any_text}};
    if (kind == "progress") {
        const std::string count = number_in({0, 2e9}, "integer").line();
        return {{"camera_turns", any_flag},
                {"levels", map_of(object_of({{"ticks", count}, {"stars", count}}, {"ticks", "stars"}).line())}};
    }
    Members listed{{"id", any_text}, {"path", any_text}};
    if (kind == "bundle") listed.emplace_back("collision", any_text);
    const std::string levels = list_of(object_of(listed, {"id", "path"}).line());
    if (kind == "world") return {{"levels", levels}, {"imports", list_of(kept_import_schema())}};
    if (kind == "bundle") return {{"levels", levels}, {"prefabs", map_of(any_text)}, {"files", list_of(any_text)}};
    if (kind == "replay") return replay_members();
    if (kind == "playtest") return playtest_members();
    if (kind == "collision") {
        const Members outline{{"type", R"({"enum": ["solid", "hole", "one_way"]})"},
                              {"points", list_of(numbers(2, {-1e10, 1e10}).line())}};
        const std::string outlines = list_of(object_of(outline, {"type", "points"}).line());
        const Members carried{{"id", any_text}, {"outlines", outlines}};
        return {{"outlines", outlines}, {"carried", list_of(object_of(carried, {"id", "outlines"}).line())}};
    }
    if (kind == "player") {
        define_tuning(defs);
        return player_members();
    }
    if (kind != "sprites") return level_members(defs, types);
    define_sprites(defs);
    return {{"sprites", map_of(ref("sprite"))}};
}

}  // namespace

std::string schema_of(std::string_view kind, const TypeSet* types) {
    JsonObject defs;
    JsonObject properties;
    properties.add("format", constant(fmt::format("apsis-{}", kind))).add("version", R"({"const": 1})");
    for (const auto& [key, schema] : members_of_file(kind, defs, types)) properties.add(key, schema);
    std::vector<std::string_view> required{"format", "version"};
    if (kind == "replay") required.emplace_back("inputs");
    if (kind == "playtest") required.insert(required.end(), {"tester", "attempts"});
    if (kind == "sprites") required.emplace_back("sprites");
    JsonObject root;
    root.add_text("$schema", "https://json-schema.org/draft/2020-12/schema")
        .add_text("title", fmt::format("Apsis {} file", kind))
        .add_text("type", "object")
        .add("required", names_json(required))
        .add("properties", properties.block());
    if (kind == "preferences") root.add("additionalProperties", any_flag);
    if (!defs.empty()) root.add("$defs", defs.block());
    return root.file();
}

}  // namespace apsis
