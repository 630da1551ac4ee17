#include "core/level/links.h"

#include <algorithm>
#include <set>

#include "core/base/paths.h"
#include "core/level/art/art_parts.h"
#include "core/level/art/level_art.h"
#include "core/level/kind_fields.h"
#include "core/level/overrides.h"
#include "core/level/prefab.h"
#include "core/level/typing.h"

namespace apsis {
namespace {

Rewrite resolving_from(const Settings& settings) {
    return [&settings](const std::string& path) { return settings.resolve(path); };
}

void rewrite_text(std::string& text, const Rewrite& rewrite) {
    if (!text.empty()) text = rewrite(text);
}

/// A list drops the items that are rewritten as nothing.
void rewrite_properties(Properties& properties, ValueType type, const Rewrite& rewrite) {
    change_values(properties, type, [&](PropertyValue& value) {
        for (const FieldItem& item : std::exchange(value.items, {})) {
            std::string text = std::get<std::string>(item);
            const bool was_empty = text.empty();
            rewrite_text(text, rewrite);
            if (!text.empty() || was_empty || !value.is_list) value.items.emplace_back(std::move(text));
        }
    });
}

void rewrite_fields(Entity& entity, Meaning meaning, const Rewrite& rewrite) {
    for (const Field<Entity>& field : fields_of(entity)) {
        if (field.meaning != meaning) continue;
        Value value = field.get(entity);
        if (auto* names = std::get_if<Names>(&value)) {
            for (std::string& name : *names) rewrite_text(name, rewrite);
            std::erase(*names, "");
        } else {
            rewrite_text(std::get<std::string>(value), rewrite);
        }
        field.set(entity, std::move(value));
    }
}

bool has_property_of_type(const Entity& entity, ValueType type) {
    return std::ranges::any_of(entity.properties, [type](const Property& property) { return holds(property, type); });
}

bool may_hold_paths(const FieldInfo& field) {
    return field.meaning == Meaning::path || field.type == FieldType::tile_map;
}

bool names_files(const Entity& entity) {
    // Going through the fields of 100,000 entities is slow, so each kind's few that matter are listed once.
    static const auto path_fields = [] {
        std::array<std::vector<Field<Entity>>, std::variant_size_v<Kind>> of_kinds;
        for (const KindInfo& kind : known_kinds())
            std::ranges::copy_if(kind.fields, std::back_inserter(of_kinds[kind.blank.kind.index()]), may_hold_paths);
        return of_kinds;
    }();
    for (const Field<Entity>& field : path_fields[entity.kind.index()]) {
        if (field.type == FieldType::tile_map || !std::get<std::string>(field.get(entity)).empty()) return true;
    }
    return entity.is<Instance>() || has_property_of_type(entity, ValueType::file);
}

/// Apart from the parent, which every kind has.
bool has_field_of_ids(const KindInfo& kind) {
    return std::ranges::count(kind.fields, Meaning::entity, &FieldInfo::meaning) > 1;
}

void inherit(Extras& own, const Extras& shared) {
    for (const Extra& extra : shared) {
        const auto place =
            std::partition_point(own.begin(), own.end(), [&](const Extra& e) { return e.key < extra.key; });
        if (place == own.end() || place->key != extra.key) own.insert(place, extra);
    }
}

void rewrite_paths(Entity& entity, const Rewrite& rewrite) {
    rewrite_fields(entity, Meaning::path, rewrite);
    if (auto* tiles = entity.as<Tiles>()) tiles->map = with_paths(tiles->map, rewrite);
    rewrite_properties(entity.properties, ValueType::file, rewrite);
    change_overridden_values(entity, [&](Entity& values) { rewrite_paths(values, rewrite); });
}

template <class Owner>
void rewrite_art_paths(Owner& owner, const Rewrite& rewrite) {
    for (const Field<Owner>& field : Owner::fields()) {
        if (field.type == FieldType::tile_map)
            field.set(owner, with_paths(std::get<TileMap>(field.get(owner)), rewrite));
        if (field.meaning != Meaning::path) continue;
        const std::string path = std::get<std::string>(field.get(owner));
        if (!path.empty()) field.set(owner, rewrite(path));
    }
}

/// A field whose entities are all gone follows the prefab again.
void rewrite_references(Instance& instance, const Rewrite& rewrite) {
    for (const Override& old : std::exchange(instance.overrides, {})) {
        Override changed = old;
        changed.values = SharedValue<Entity>::of(with_references(*old.values, rewrite));
        for (const Field<Entity>& field : fields_of(*old.values)) {
            if (field.meaning != Meaning::entity || ids_in(*old.values, field).empty()) continue;
            if (ids_in(*changed.values, field).empty()) drop_difference(changed, std::string(field.key));
        }
        put_override(instance, std::move(changed));
    }
}

/// Makes the parts the level's own. An instance stays, with no prefab, only if a game may look for it.
void flatten_instances(Level& level) {
    if (!level.entities().first_of(kinds_of<Instance>)) return;
    std::set<std::string> named;
    const auto note = [&](const std::string& id) { return *named.insert(id).first; };
    with_references(level.settings(), note);
    const EntityList entities = level.entities();
    EntityList::Hint hint;
    for (const Entity& entity : entities) {
        if (has_references(entity)) with_references(entity, note);
        if (entity.is_part) level.change(entity.key(), hint, [](Entity& part) { part.is_part = false; });
    }
    for (const Entity* instance : entities.of(kinds_of<Instance>)) {
        if (instance->name.empty() && instance->properties.empty() && !named.contains(instance->id)) {
            level.erase(instance->key());
        } else {
            level.change(instance->key(), hint, [](Entity& entity) { entity.kind = Instance{}; });
        }
    }
}

void spell_out_typed_entities(Level& level) {
    const EntityList entities = level.entities();
    EntityList::Hint hint;
    for (const Entity& entity : entities) {
        if (type_of(entity)) level.change(entity.key(), hint, spell_out_values);
    }
}

}  // namespace

Level with_paths(Level level, const Rewrite& rewrite) {
    Settings settings = level.settings();
    rewrite_text(settings.player_base.path, rewrite);
    for (SpriteLibrary& library : settings.sprite_libraries) rewrite_text(library.path, rewrite);
    for (auto& [name, sprite] : settings.sprites) sprite = with_paths(std::move(sprite), rewrite);
    for (Layer& layer : settings.layers) rewrite_properties(layer.properties, ValueType::file, rewrite);
    rewrite_properties(settings.properties, ValueType::file, rewrite);
    for (auto& [path, link] : std::exchange(settings.prefabs, {})) settings.prefabs[rewrite(path)] = std::move(link);
    if (settings.types) {
        TypeSet types = *settings.types;
        rewrite_text(types.path, rewrite);
        settings.types = SharedValue<TypeSet>::of(std::move(types));
    }
    if (settings.art) {
        ArtBase base = art_base_of(settings);
        rewrite_text(base.path, rewrite);
        set_art(settings, std::move(base), with_paths(own_art_of(settings), rewrite));
    }
    level.set(std::move(settings));

    const EntityList entities = level.entities();
    for (const Entity& old : entities) {
        if (old.is_part || !names_files(old)) continue;
        Entity entity = with_paths(old, rewrite);
        if (entity != old) level.put(std::move(entity));
    }
    return level;
}

Entity with_paths(const Entity& entity, const Rewrite& rewrite) {
    Entity rewritten = entity;
    rewrite_paths(rewritten, rewrite);
    keep_following(rewritten, entity);
    return rewritten;
}

Properties with_paths(Properties properties, const Rewrite& rewrite) {
    rewrite_properties(properties, ValueType::file, rewrite);
    return properties;
}

TypeSet with_paths(TypeSet types, const Rewrite& rewrite) {
    for (SharedType& shared : types.types) {
        EntityType type = *shared;
        if (!type.image.empty()) type.image = rewrite(type.image);
        type.defaults = with_paths(type.defaults, rewrite);
        for (TypeField& field : type.fields)
            field.default_value = with_paths(Properties{field.default_value}, rewrite).front();
        shared = SharedType::of(std::move(type));
    }
    return types;
}

TileMap with_paths(const TileMap& map, const Rewrite& rewrite) {
    std::vector<TileFace> faces = map.faces();
    for (TileFace& face : faces) rewrite_text(face.image, rewrite);
    return map.with_faces(std::move(faces));
}

Sprite with_paths(Sprite sprite, const Rewrite& rewrite) {
    rewrite_text(sprite.image, rewrite);
    rewrite_properties(sprite.properties, ValueType::file, rewrite);
    return sprite;
}

Art with_paths(Art art, const Rewrite& rewrite) {
    for_each_struct(art, [&](auto& owner) { rewrite_art_paths(owner, rewrite); });
    return art;
}

SharedValue<LevelArt> art_to_lend(const Settings& settings) {
    if (!settings.art) return {};
    return SharedValue<LevelArt>::of({.whole = with_paths(art_of(settings), resolving_from(settings))});
}

Level with_absolute_paths(const Level& level) {
    return with_paths(level, resolving_from(level.settings()));
}

Entity with_absolute_paths(const Entity& entity, const Settings& settings) {
    return with_paths(entity, resolving_from(settings));
}

Sprite with_absolute_paths(const Sprite& sprite, const Settings& settings) {
    return with_paths(sprite, resolving_from(settings));
}

Level moved_to(const Level& level, const std::string& folder) {
    std::map<std::string, std::string> known;
    Level moved = with_paths(level, [&](const std::string& path) {
        const auto [entry, is_new] = known.try_emplace(path);
        if (is_new) entry->second = paths::relative(level.settings().resolve(path), folder);
        return entry->second;
    });
    Settings settings = moved.settings();
    settings.folder = folder;
    moved.set(std::move(settings));
    return moved;
}

Level with_shared_files_inlined(Level level) {
    Settings settings = level.settings();
    inherit(settings.player.extras, settings.player_base.tuning.extras);
    inherit(settings.player.jump.extras, settings.player_base.tuning.jump.extras);
    settings.player_base = {};
    for (const Entity& entity : level.entities()) {
        const auto* ground = entity.as<Ground>();
        const Sprite* sprite = ground ? level.settings().find_sprite(ground->sprite) : nullptr;
        if (sprite) settings.sprites.try_emplace(ground->sprite, *sprite);
    }
    settings.sprite_libraries.clear();
    settings.prefabs.clear();
    settings.prefab_sprites.clear();
    settings.types = {};
    set_art(settings, {}, art_of(settings));
    level.set(std::move(settings));
    flatten_instances(level);
    spell_out_typed_entities(level);
    return level;
}

Names shared_paths(const Settings& settings) {
    Names all;
    const auto add = [&](const std::string& path) {
        if (!path.empty() && std::ranges::count(all, path) == 0) all.push_back(path);
    };
    add(settings.resolve(settings.player_base.path));
    for (const SpriteLibrary& library : settings.sprite_libraries) add(settings.resolve(library.path));
    add(settings.resolve(art_base_of(settings).path));
    if (settings.types) add(settings.resolve(settings.types->path));
    for (const auto& [path, link] : settings.prefabs) {
        add(settings.resolve(path));
        std::ranges::for_each(link.prefab->shared_files, add);
    }
    return all;
}

Entity with_references(Entity entity, const Rewrite& rewrite) {
    const bool had_target = entity.is<Pad>() && !entity.as<Pad>()->target.empty();
    rewrite_fields(entity, Meaning::entity, rewrite);
    rewrite_properties(entity.properties, ValueType::entity, rewrite);
    auto* pad = entity.as<Pad>();
    if (had_target && pad->mode == PadMode::teleport && pad->target.empty()) pad->mode = PadMode::bounce;
    if (auto* instance = entity.as<Instance>()) rewrite_references(*instance, rewrite);
    return entity;
}

void rewrite_references(Level& level, const Rewrite& rewrite) {
    const EntityList entities = level.entities();
    for (const Entity& old : entities) {
        if (old.is_part || !has_references(old)) continue;
        Entity entity = with_references(old, rewrite);
        if (entity == old) continue;
        if (is_loose_wire(entity)) {
            level.erase(old.key());
        } else {
            level.put(std::move(entity));
        }
    }
    Settings settings = with_references(level.settings(), rewrite);
    if (settings != level.settings()) level.set(std::move(settings));
}

Settings with_references(Settings settings, const Rewrite& rewrite) {
    rewrite_properties(settings.properties, ValueType::entity, rewrite);
    for (Layer& layer : settings.layers) rewrite_properties(layer.properties, ValueType::entity, rewrite);
    for (auto& [name, sprite] : settings.sprites) rewrite_properties(sprite.properties, ValueType::entity, rewrite);
    return settings;
}

bool has_references(const Entity& entity) {
    static const KindSet referring = kinds_where(has_field_of_ids);
    const auto* instance = entity.as<Instance>();
    if (instance && !instance->overrides.empty()) return true;
    return !entity.parent.empty() || referring.contains(entity) || has_property_of_type(entity, ValueType::entity);
}

bool is_loose_wire(const Entity& entity) {
    const auto* wire = entity.as<Wire>();
    return wire && (wire->from.empty() || wire->to.empty());
}

}  // namespace apsis
