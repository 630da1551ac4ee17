#include "core/format/level_file.h"

#include <fmt/core.h>

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/field_json.h"
#include "core/format/level_list.h"
#include "core/format/shared_files.h"
#include "core/level/kind_fields.h"
#include "core/level/links.h"

namespace apsis {
namespace {

Entity blank_of_kind(const std::string& key) {
    const std::string plain = lower_case(trimmed(key));
    for (const KindInfo& kind : known_kinds()) {
        if (kind.key == plain) return kind.blank;
    }
    return {.kind = UnknownKind{key}};
}

Entity entity_from(const Json& json) {
    if (json.type != Json::Type::object) must_be(json, "an object, in { }");
    const Json* kind = json.find("kind");
    Entity entity = blank_of_kind(kind ? kind->text : "");
    read_fields(json, fields_of(entity), entity, [&](const Json& member) {
        if (member.key == "id") {
            entity.id = as_text(member);
        } else if (member.key == "kind") {
            as_text(member);

        } else {
            return false;
        }
        return true;
    });
    return entity;
}

SpriteLibrary library_named(const Json& json, const Settings& settings) {
    SpriteLibrary library{paths::with_forward_slashes(as_text(json))};
    const std::string path = settings.resolve(library.path);
    read_library(library, files::read_named(path), path);
    return library;
}

void read_settings(const Json& root, Settings& settings) {
    read_fields(root, settings_fields(), settings, [&](const Json& member) {
        if (member.key == "entities") {
            as_array(member);
        } else if (member.key == "player") {
            read_player(member, settings);
        } else if (member.key == "sprites") {
            settings.sprites = read_sprites(member);
        } else if (member.key == "sprite_libraries") {
            for_each_element(
                member, [&](const Json& path) { settings.sprite_libraries.push_back(library_named(path, settings)); });
        } else if (member.key == "layers") {
            for_each_element(member,
                             [&](const Json& layer) { settings.layers.push_back(read_fields(layer, layer_fields())); });

        } else {
            return is_header(member);
        }
        return true;
    });
}

std::size_t longest_shape(const Entity& entity) {
    if (const auto* marker = entity.as<Marker>()) return marker->points.size();
    if (const auto* platform = entity.as<Platform>()) return platform->path.size();
    if (const auto* line = entity.as<LineWell>()) return line->points.size();
    const auto* solid = entity.as<Solid>();
    if (!solid) return 0;
    std::size_t in_holes = 0;
    for (const Points& hole : solid->holes) in_holes += hole.size();
    return std::max(solid->points.size(), in_holes);
}

/// The limit of the reader's that edits have taken the level past, if any.
std::optional<std::string> limit_passed(const Level& level) {
    if (level.entities().size() > limits::entities) return "the level has more entities than the limit of 1,000,000.";

    std::size_t properties = 0;
    for (const Entity& entity : level.entities()) {
        properties += entity.properties.size() + entity.extras.size();
        if (longest_shape(entity) > limits::points_in_shape)
            return "entity " + in_quotes(entity.id) + " has more points than the limit of 100,000.";
    }
    if (properties > limits::properties) return "the level has more properties than the limit of 4,000,000.";
    return std::nullopt;
}

}  // namespace

Result<LevelFile> load_level(const std::string& path) {
    const Result<std::string> file =
        is_bundle_path(path) ? list_levels(path).map([](const auto& levels) { return levels.front().path; }) : path;
    if (!file) return fail(file.error());
    Result<std::string> bytes = files::read(*file);
    if (!bytes) return fail(bytes.error());
    return read_level(std::move(*bytes), *file);
}

Result<Entity> read_entity(std::string_view text) {
    try {
        return parse_json(text).map(entity_from);
    } catch (const BadValue& bad) {
        return fail(bad.what());
    }
}

std::string write_entity(const Entity& entity) {
    JsonObject object;
    if (!entity.id.empty()) object.add_text("id", entity.id);
    if (!kind_key(entity).empty()) object.add_text("kind", kind_key(entity));
    write_fields(object, fields_of(entity), entity, info_of(entity.kind).blank);
    if (!entity.properties.empty()) object.add("properties", write_properties(entity.properties));
    return object.add(entity.extras).line();
}

std::size_t fingerprint_of(std::string_view bytes) {
    return std::hash<std::string_view>{}(bytes);
}

Result<LevelFile> read_level(std::string bytes, const std::string& path, FileFormat format) {
    const std::size_t fingerprint = fingerprint_of(bytes);
    const std::string whole_path = files::absolute(path);
    Settings settings{.folder = paths::parent(whole_path)};
    std::vector<std::shared_ptr<Entity>> entities;
    std::size_t properties = 0;
    const auto take_entity = [&](const Json& json) {
        if (entities.size() == limits::entities) throw BadValue(json, "more entities than the limit of 1,000,000.");
        const auto place = [&] {
            const Json* id = json.find("id");
            const bool named = id && id->type == Json::Type::string;
            return named ? "entity " + in_quotes(id->text) : fmt::format("entity number {}", entities.size() + 1);
        };
        entities.push_back(within(place, [&] { return std::make_shared<Entity>(entity_from(json)); }));
        properties += entities.back()->properties.size() + entities.back()->extras.size();
        if (properties > limits::properties)
            throw BadValue(json, "more properties and unknown fields than the limit of 4,000,000.");
    };
    const auto notes =
        read_json_bytes(std::move(bytes), path, format, [&](const Json& root) { read_settings(root, settings); },
                        {"entities", take_entity});
    if (!notes) return fail(notes.error());
    return LevelFile{Level::of(std::move(settings), EntityList(std::move(entities))), whole_path, notes->had_comments,
                     fingerprint};
}

std::string write_level(const Level& level, FileFormat format) {
    const Settings& settings = level.settings();
    JsonObject root = format.header();
    write_fields(root, settings_fields(), settings, Settings{});
    if (const JsonObject player = write_player(settings); !player.empty()) root.add("player", player.block());
    if (!settings.sprites.empty()) root.add("sprites", write_sprites(settings.sprites).block());
    if (!settings.sprite_libraries.empty()) {
        root.add("sprite_libraries", json_line(settings.sprite_libraries,
                                               [](const SpriteLibrary& library) { return json_string(library.path); }));
    }
    std::vector<std::string> layers;
    layers.reserve(settings.layers.size());
    for (const Layer& layer : settings.layers) layers.push_back(write_fields(layer_fields(), layer));
    if (!layers.empty()) root.add("layers", json_block(layers));
    if (!settings.properties.empty()) root.add("properties", write_properties(settings.properties));
    root.add(settings.extras);

    if (level.entities().size() == 0) return root.add("entities", "[]").file();
    // The entities are most of a large file, so they are written once, straight into it.
    std::string text = root.add("entities", "[").file();
    text.resize(text.rfind('[') + 1);
    text.reserve(text.size() + 200 * level.entities().size());
    for (const Entity& entity : level.entities()) text.append("\n    ").append(write_entity(entity)) += ',';
    text.pop_back();
    text += "\n  ]\n}\n";
    return text;
}

Result<std::string> write_level_for(const Level& level, const std::string& path, FileFormat format) {
    if (const std::optional<std::string> limit = limit_passed(level)) return fail(path + ": " + *limit);
    std::string text = write_level(moved_to(level, paths::parent(files::absolute(path))), format);
    if (text.size() > files::max_size) return fail(path + ": the level is larger than the limit of 256 MiB.");
    return text;
}

Result<> save_level(const Level& level, const std::string& path) {
    return write_level_for(level, path).and_then([&](const std::string& text) { return files::write(path, text); });
}

}  // namespace apsis
