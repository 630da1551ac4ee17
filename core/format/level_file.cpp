#include "core/format/level_file.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/art_file.h"
#include "core/format/field_json.h"
#include "core/format/level_list.h"
#include "core/format/override_json.h"
#include "core/format/prefab_reader.h"
#include "core/format/project_file.h"
#include "core/format/shared_files.h"
#include "core/format/types_file.h"
#include "core/level/kind_fields.h"
#include "core/level/links.h"
#include "core/level/settle.h"
#include "core/level/typing.h"

namespace apsis {
namespace {

/// Of an entity's line in a file, so that the text of a level seldom has to grow.
constexpr std::size_t usual_entity_bytes = 200;

/// Empty if there is no such member, or it is not text.
std::string text_member(const Json& object, std::string_view key) {
    const Json* member = find_member(object, key);
    return member && member->is_string() ? as_text(*member) : "";
}

/// A marker's `type` is one of its fields. On another kind, one that is no name is kept as any unknown field is.
bool names_entity_type(std::string_view key, const Json& json, const Entity& entity) {
    return key == "type" && !entity.is<Marker>() && json.is_string() && !as_text(json).empty() &&
           can_be_extended(info_of(entity.kind));
}

/// What the line of a typed entity gives is its own. Only a value that equals its kind's default would not show that.
void mark_given_defaults(const Json& object, Entity& entity) {
    const Entity& blank = info_of(entity.kind).blank;
    for (const auto& member : object.get_ref<const Json::object_t&>()) {
        const Field<Entity>* field = find_field(fields_of(entity), member.first);
        if (field && takes_type_default(*field) && field->get(entity) == field->get(blank))
            mark_own_field(entity, field->key);
    }
}

/// A typed entity's line holds only its own.
void add_own_fields(JsonObject& object, const Entity& entity) {
    if (!entity.typing) return write_fields(object, fields_of(entity), entity, info_of(entity.kind).blank);
    if (!entity.is<Marker>() && !type_name(entity).empty()) object.add_text("type", type_name(entity));
    write_fields(object, fields_of(entity), entity, defaults_of(entity),
                 [&](std::string_view key) { return std::ranges::count(entity.typing->own_fields, key) > 0; });
}

void add_own_properties(JsonObject& object, const Entity& entity) {
    if (!type_of(entity)) {
        if (!entity.properties.empty()) object.add("properties", write_properties(entity.properties));
        return;
    }
    const Properties own = own_properties(entity);
    if (!own.empty()) object.add("properties", write_properties(own));
}

Entity entity_from(const Json& object) {
    Entity entity = blank_of_kind(text_member(object, "kind"));
    const Fields<Entity> fields = fields_of(entity);
    for_each_member(object, [&](std::string_view key, const Json& json) {
        if (key == "id") {
            entity.id = as_text(json);
        } else if (key == "kind") {
            if (!json.is_string()) must_be(json, "text in quotes");
        } else if (key == "overrides" && entity.is<Instance>()) {
            entity.as<Instance>()->overrides = read_overrides(json);
        } else if (names_entity_type(key, json, entity)) {
            set_type_name(entity, as_text(json));
        } else {
            read_field(key, json, fields, entity);
        }
    });
    sort_extras(entity.extras);
    if (!type_name(entity).empty()) mark_given_defaults(object, entity);
    return entity;
}

/// Gathers a level's entities as they are read, and holds them to the limits.
class EntityReader {
public:
    void read(const Json& json) {
        if (entities_.size() == limits::entities) throw BadValue(json, "more entities than the limit of 1,000,000.");
        within([&] { return name_of_next(json); },
               [&] { entities_.push_back(std::make_shared<Entity>(entity_from(json))); });
        properties_ += entities_.back()->properties.size() + entities_.back()->extras.size();
        if (properties_ > limits::properties)
            throw BadValue(json, "more properties and unknown fields than the limit of 4,000,000.");
    }

    EntityList finish() { return EntityList(std::move(entities_)); }

private:
    std::string name_of_next(const Json& json) const {
        const Json* id = find_member(json, "id");
        if (id && id->is_string()) return "entity " + in_quotes(as_text(*id));
        return fmt::format("entity number {}", entities_.size() + 1);
    }

    std::vector<std::shared_ptr<Entity>> entities_;
    std::size_t properties_ = 0;
};

SpriteLibrary library_named(const Json& json, const Settings& settings, const files::Reader& reader) {
    SpriteLibrary library{paths::with_forward_slashes(as_text(json))};
    const std::string path = settings.resolve(library.path);
    read_library(library, reader(path), path, reader);
    return library;
}

void read_settings(const Json& root, Settings& settings, const files::Reader& reader) {
    for_each_member(root, [&](std::string_view key, const Json& json) {
        if (key == "entities") {
            if (!json.is_array()) must_be(json, "a list, in [ ]");
        } else if (key == "player") {
            read_player(json, settings, reader);
        } else if (key == "sprites") {
            settings.sprites = read_sprites(json);
        } else if (key == "sprite_libraries") {
            for_each_element(json, [&](const Json& path) {
                settings.sprite_libraries.push_back(library_named(path, settings, reader));
            });
        } else if (key == "types" && json.is_string() && !as_text(json).empty()) {
            const std::string path = paths::with_forward_slashes(as_text(json));
            settings.types = SharedValue<TypeSet>::of(read_named_types(path, settings.folder, reader));
        } else if (key == "art" && json.is_object()) {
            read_level_art(json, settings, reader);
        } else if (key == "layers") {
            for_each_element(json,
                             [&](const Json& layer) { settings.layers.push_back(read_fields(layer, layer_fields())); });
        } else if (!is_header(key)) {
            read_field(key, json, settings_fields(), settings);
        }
    });
    sort_extras(settings.extras);
}

/// An archive's paths would be taken for relative ones, and be resolved twice, if the level kept its folder.
Level with_paths_resolved_for_good(const Level& level) {
    Level resolved = with_absolute_paths(level);
    Settings settings = resolved.settings();
    settings.folder.clear();
    resolved.set(std::move(settings));
    return resolved;
}

Result<LevelFile> read_without_prefabs(std::string bytes, const std::string& path, FileFormat format,
                                       const files::Reader& reader) {
    const std::size_t fingerprint = fingerprint_of(bytes);
    const std::string whole_path = reader.absolute(path);
    Settings settings{.folder = paths::parent(whole_path), .is_prefab = format.name == prefab_format.name};
    EntityReader entities;
    const auto read_root = [&](const Json& root) { read_settings(root, settings, reader); };
    const LongList entity_list{"entities", [&](const Json& json) { entities.read(json); }};
    const Result<ReadNotes> notes = read_json_bytes(std::move(bytes), path, format, read_root, entity_list);
    if (!notes) return fail(notes.error());
    EntityList list = entities.finish();
    hold_types_to_limit(settings, list);
    Level level = Level::of(std::move(settings), std::move(list));
    if (reader.is_archive()) level = with_paths_resolved_for_good(level);
    return LevelFile{std::move(level), whole_path, notes->had_comments, fingerprint};
}

PrefabReader prefab_reader_for(const files::Reader& reader) {
    const auto parse = [reader](std::string bytes, const std::string& path) {
        return read_without_prefabs(std::move(bytes), path, prefab_format, reader).map(&LevelFile::level);
    };
    return {reader, parse};
}

/// The limit of the reader's that edits have taken the level past, if any.
std::optional<std::string> limit_passed(const Level& level) {
    if (level.entities().size() > limits::entities) return "the level has more entities than the limit of 1,000,000.";

    std::size_t properties = 0;
    for (const Entity& entity : level.entities()) {
        const auto is_written = [&](const Property& property) { return is_own(entity, property); };
        properties +=
            static_cast<std::size_t>(std::ranges::count_if(entity.properties, is_written)) + entity.extras.size();
        if (most_points_in_a_field(entity) > limits::points_in_shape)
            return "entity " + in_quotes(entity.id) + " has more points than the limit of 100,000.";
    }
    if (properties > limits::properties) return "the level has more properties than the limit of 4,000,000.";
    return std::nullopt;
}

}  // namespace

Result<LevelFile> load_level(const std::string& path) {
    std::string file = path;
    if (is_bundle_path(path) || is_project_path(path)) {
        const Result<std::vector<ListedLevel>> levels = list_levels(path);
        if (!levels) return fail(levels.error());
        file = levels->front().path;
    }
    Result<std::string> bytes = files::read(file);
    if (!bytes) return fail(bytes.error());
    return read_level(std::move(*bytes), file);
}

Result<Entity> read_entity(std::string_view text) {
    Entity entity;
    const Result<> read = read_json_text(text, [&](const Json& json) { entity = entity_from(json); });
    if (!read) return fail(read.error());
    return entity;
}

std::string write_entity(const Entity& entity) {
    JsonObject object;
    if (!entity.id.empty()) object.add_text("id", entity.id);
    if (!kind_key(entity).empty()) object.add_text("kind", kind_key(entity));
    add_own_fields(object, entity);
    const auto* instance = entity.as<Instance>();
    if (instance && !instance->overrides.empty()) object.add("overrides", write_overrides(instance->overrides));
    add_own_properties(object, entity);
    return object.add(entity.extras).line();
}

std::size_t fingerprint_of(std::string_view bytes) {
    return std::hash<std::string_view>{}(bytes);
}

Result<LevelFile> read_level(std::string bytes, const std::string& path, FileFormat format,
                             const files::Reader& reader) {
    Result<LevelFile> file = read_without_prefabs(std::move(bytes), path, format, reader);
    if (!file) return file;
    prefab_reader_for(reader).read_into(file->level);
    file->level = settled({}, std::move(file->level));
    return file;
}

Level with_shared_files_read(const Level& level, const files::Reader& reader) {
    Settings settings = level.settings();
    Names files{settings.player_base.path, art_base_of(settings).path};
    for (const SpriteLibrary& library : settings.sprite_libraries) files.push_back(library.path);
    for (const std::string& file : files) {
        const std::string path = settings.resolve(file);
        if (!path.empty()) take_shared_file(settings, path, reader(path));
    }
    reread_types(settings, level.entities(), reader);
    Level fresh = Level::of(std::move(settings), level.entities());
    prefab_reader_for(reader).read_into(fresh);
    return fresh.same_settings(level) ? level : settled(level, std::move(fresh));
}

Level with_prefabs_read(const Level& level, const files::Reader& reader) {
    Level read = level;
    prefab_reader_for(reader).read_lacking_into(read);
    return settled({}, std::move(read));
}

std::string write_level(const Level& level, FileFormat format) {
    const Settings& settings = level.settings();
    JsonObject root = format.header();
    write_fields(root, settings_fields(), settings, Settings{});
    const JsonObject player = write_player(settings);
    if (!player.empty()) root.add("player", player.block());
    if (!settings.sprites.empty()) root.add("sprites", write_sprites(settings.sprites).block());
    if (!settings.sprite_libraries.empty()) {
        root.add("sprite_libraries", json_line(settings.sprite_libraries,
                                               [](const SpriteLibrary& library) { return json_string(library.path); }));
    }
    if (settings.types) root.add_text("types", settings.types->path);
    const bool writes_art = settings.art && !has_lent_art(settings);
    if (writes_art) root.add("art", write_level_art(settings).block());
    std::vector<std::string> layers;
    layers.reserve(settings.layers.size());
    for (const Layer& layer : settings.layers) layers.push_back(write_fields(layer_fields(), layer));
    if (!layers.empty()) root.add("layers", json_block(layers));
    if (!settings.properties.empty()) root.add("properties", write_properties(settings.properties));
    for (const Extra& extra : settings.extras) {
        const bool is_replaced = (extra.key == "types" && settings.types) || (extra.key == "art" && writes_art);
        if (!is_replaced) root.add(extra.key, extra.json);
    }

    if (level.entities().size() == 0) return root.add("entities", "[]").file();
    // The entities are most of a large file, so they are written once, straight into it.
    std::string text = root.add("entities", "[").file();
    text.resize(text.rfind('[') + 1);
    text.reserve(text.size() + usual_entity_bytes * level.entities().size());
    std::string_view separator = "\n    ";
    for (const Entity& entity : level.entities()) {
        if (entity.is_part) continue;
        text += separator;
        text += write_entity(entity);
        separator = ",\n    ";
    }
    text += "\n  ]\n}\n";
    return text;
}

Result<std::string> write_level_within_limits(const Level& level, const std::string& name, FileFormat format) {
    if (const std::optional<std::string> limit = limit_passed(level)) return fail(name + ": " + *limit);
    std::string text = write_level(level, format);
    if (text.size() > files::max_size) return fail(name + ": the level is larger than the limit of 256 MiB.");
    return text;
}

Result<std::string> write_level_for(const Level& level, const std::string& path, FileFormat format) {
    return write_level_within_limits(moved_to(level, paths::parent(files::absolute(path))), path, format);
}

Result<> save_level(const Level& level, const std::string& path) {
    return write_level_for(level, path).and_then([&](const std::string& text) { return files::write(path, text); });
}

}  // namespace apsis
