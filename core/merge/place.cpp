#include "core/merge/place.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "core/format/reading.h"
#include "core/level/kind_fields.h"
#include "core/level/typing.h"

namespace apsis {
namespace {

/// In bytes. Two values of this length and a name still fit on one line of a wide terminal.
constexpr std::size_t longest_value_in_words = 48;

/// How a field with this key merges, in whatever file, provided that its value splits so.
struct KeyRule {
    std::string_view key;
    JsonSplit split;
    PartRole role = PartRole::container;
    PartRole role_of_parts = PartRole::field;
    std::string_view noun;
    bool names_must_differ = false;
};

/// Any other object splits by key, any other list of objects with ids by id, and the rest is whole.
constexpr std::array key_rules{
    KeyRule{"player", JsonSplit::by_key},
    KeyRule{"jump", JsonSplit::by_key},
    KeyRule{"defaults", JsonSplit::by_key},
    KeyRule{"new_level", JsonSplit::by_key},
    KeyRule{"properties", JsonSplit::by_key, PartRole::container, PartRole::property, "property"},
    KeyRule{"sprites", JsonSplit::by_key, PartRole::container, PartRole::item, "sprite"},
    KeyRule{"art", JsonSplit::by_key},
    KeyRule{"options", JsonSplit::by_key},
    KeyRule{"backdrop", JsonSplit::by_key},
    KeyRule{"skins", JsonSplit::by_key, PartRole::container, PartRole::item, "skin"},
    KeyRule{"states", JsonSplit::by_key, PartRole::container, PartRole::item, "state"},
    KeyRule{"animations", JsonSplit::by_key, PartRole::container, PartRole::item, "animation"},
    KeyRule{"styles", JsonSplit::by_key, PartRole::container, PartRole::item, "style"},
    KeyRule{"tile_sets", JsonSplit::by_key, PartRole::container, PartRole::item, "tile set"},
    KeyRule{"stamps", JsonSplit::by_key, PartRole::container, PartRole::item, "stamp"},
    KeyRule{"layers", JsonSplit::by_id, PartRole::container, PartRole::item, "layer"},
    KeyRule{"levels", JsonSplit::by_id, PartRole::container, PartRole::item, "level"},
    KeyRule{"types", JsonSplit::by_id, PartRole::container, PartRole::item, "type", true},
    KeyRule{"fields", JsonSplit::by_id, PartRole::container, PartRole::item, "field", true},
    KeyRule{"values", JsonSplit::by_id, PartRole::container, PartRole::item, "value", true},
    KeyRule{"overrides", JsonSplit::by_id, PartRole::container, PartRole::overrides, "part"},
    KeyRule{"default", JsonSplit::whole, PartRole::field},
    KeyRule{"map", JsonSplit::by_cell},
    KeyRule{"removed", JsonSplit::as_set},
    KeyRule{"without_properties", JsonSplit::as_set},
    KeyRule{"formerly", JsonSplit::as_set},
    KeyRule{"sprite_libraries", JsonSplit::as_set},
    KeyRule{"tunings", JsonSplit::as_set},
    KeyRule{"prefabs", JsonSplit::as_set},
    // An override that lacks one of these has the prefab's, so to lack it is not to be empty.
    KeyRule{"from", JsonSplit::as_set, PartRole::field},
    KeyRule{"to", JsonSplit::as_set, PartRole::field},
};

/// Nothing if the value does not split so.
std::optional<Extras> split_into_parts(std::string_view json, JsonSplit split) {
    Extras parts;
    if (json.empty()) return parts;
    const auto take_member = [&](std::string_view key, const Json& value) { parts.push_back(extra_of(key, value)); };
    const auto take_element = [&](const Json& element) {
        parts.push_back(
            extra_of(as_text(split == JsonSplit::by_id ? required_member(element, "id") : element), element));
    };
    const Result<> read = read_json_text(json, [&](const Json& value) {
        if (split == JsonSplit::by_key) {
            for_each_member(value, take_member);
        } else {
            for_each_element(value, take_element);
        }
    });
    if (!read) return std::nullopt;
    return parts;
}

bool has_distinct_keys(const Extras& parts) {
    std::set<std::string_view> keys;
    for (const Extra& part : parts) keys.insert(part.key);
    return keys.size() == parts.size();
}

bool splits(std::string_view json, JsonSplit split) {
    if (json.empty() || split == JsonSplit::whole) return true;
    if (split == JsonSplit::by_key || split == JsonSplit::by_cell) return json.starts_with('{');
    // A look at the start spares most values, which are numbers and points, from being parsed.
    if (json != "[]" && !json.starts_with(split == JsonSplit::by_id ? "[{" : "[\"")) return false;
    const std::optional<Extras> parts = split_into_parts(json, split);
    return parts && has_distinct_keys(*parts);
}

bool all_split(Spellings versions, JsonSplit split) {
    return std::ranges::all_of(versions, [&](std::string_view json) { return splits(json, split); });
}

KeyRule rule_for_field(std::string_view key, Spellings versions) {
    for (const KeyRule& rule : key_rules) {
        if (rule.key == key && all_split(versions, rule.split)) return rule;
    }
    if (all_split(versions, JsonSplit::by_key)) return {key, JsonSplit::by_key, PartRole::field};
    if (all_split(versions, JsonSplit::by_id)) return {key, JsonSplit::by_id, PartRole::container, PartRole::item};
    return {key, JsonSplit::whole, PartRole::field};
}

/// A member of an object, from the first version that gives it.
std::string text_in(Spellings versions, std::string_view key) {
    for (const std::string_view json : versions) {
        for (const Extra& member : json_parts(json, JsonSplit::by_key)) {
            if (member.key == key) return parse_json_string(member.json).value_or("");
        }
    }
    return "";
}

std::string of_holder(const std::string& part, const std::string& holder) {
    return holder.empty() ? part : part + " of " + holder;
}

/// Ids are random, so a name is what a person knows a thing by.
std::string item_in_words(std::string_view noun, const std::string& id, const std::string& name) {
    if (name.empty() || name == id) return fmt::format("{} {}", noun, in_quotes(id));
    return fmt::format("{} {} ({})", noun, in_quotes(name), in_quotes(id));
}

}  // namespace

std::string JsonPlace::called() const {
    return words.empty() ? "the file" : words;
}

JsonPlace whole_file() {
    return {.split = JsonSplit::by_key, .role = PartRole::container};
}

JsonPlace entity_place(const Entity& entity) {
    const std::string_view noun = entity.is<UnknownKind>() ? "entity" : kind_key(entity);
    const bool is_named = !entity.name.empty() || entity.is<Instance>();
    const std::string name = is_named ? display_name(entity) : std::string(type_name(entity));
    return {item_in_words(noun, entity.id, name), JsonSplit::by_key, PartRole::item};
}

JsonPlace face_place(std::size_t number, const JsonPlace& map) {
    return {fmt::format("face {} of {}", number, map.holder), JsonSplit::by_key, PartRole::item};
}

JsonPlace place_within(const JsonPlace& outer, const std::string& key, Spellings versions) {
    if (outer.role_of_parts == PartRole::field) {
        const KeyRule rule = rule_for_field(key, versions);
        return {.words = of_holder(in_quotes(key), outer.words),
                .split = rule.split,
                .role = rule.role,
                .role_of_parts = rule.role_of_parts,
                .noun = rule.noun,
                .holder = outer.words,
                .names_must_differ = rule.names_must_differ};
    }
    const bool has_fields = outer.role_of_parts != PartRole::property && all_split(versions, JsonSplit::by_key);
    const std::string name = has_fields ? name_in(versions) : "";
    const bool is_of_instance = has_fields && outer.role_of_parts == PartRole::overrides;
    const std::string noun = is_of_instance ? text_in(versions, "kind") : std::string(outer.noun);
    // `layer "sky"` says all that `entry "sky" of "layers"` would.
    const std::string words = outer.noun.empty() ? of_holder(item_in_words("entry", key, name), outer.words)
                                                 : of_holder(item_in_words(noun, key, name), outer.holder);
    return {words, has_fields ? JsonSplit::by_key : JsonSplit::whole, outer.role_of_parts};
}

Extras json_parts(std::string_view json, JsonSplit split) {
    return split_into_parts(json, split).value_or(Extras{});
}

std::string joined_parts(const Extras& parts, JsonSplit split) {
    if (split == JsonSplit::by_key) return JsonObject().add(parts).line();
    return json_line(parts, [](const Extra& part) { return part.json; });
}

std::string name_in(Spellings versions) {
    return text_in(versions, "name");
}

std::string value_in_words(std::string_view json) {
    return json.size() <= longest_value_in_words ? std::string(json) : "";
}

}  // namespace apsis
