#include "editor/document/clip.h"
#include <algorithm>
#include "apsis/box.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/format/level_file.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

using IdMap = std::map<std::string, std::string>;

Level with_absolute_paths(const Level& level) {
    return with_paths(level, [&](const std::string& path) { return level.settings().resolve(path); });
}

Names copies_of(const Names& ids, const IdMap& copies) {
    Names found;
    for (const std::string& id : ids) {
        if (const auto copy = copies.find(id); copy != copies.end()) found.push_back(copy->second);
    }
    return found;
}

void add_missing(Names& ids, const Names& more) {
    for (const std::string& id : more) {
        if (std::ranges::find(ids, id) == ids.end()) ids.push_back(id);
    }
}

bool looks_the_same(Sprite a, Sprite b) {
    const std::string first = std::exchange(a.image, {});
    const std::string second = std::exchange(b.image, {});
    return a == b &&
           (first == second || files::read_named(first).value_or("a") == files::read_named(second).value_or("b"));
}

/// Adds the clip's sprites that the level lacks, and returns what each is called there.
IdMap bring_sprites(Level& level, const Sprites& sprites, bool at_home) {
    IdMap names;
    for (const auto& [name, sprite] : sprites) {
        const Settings& settings = level.settings();
        const auto is_another = [&, &wanted = sprite](const std::string& tried) {
            const Sprite* there = settings.find_sprite(tried);
            return there && !at_home && !looks_the_same(wanted, with_paths(*there, [&](const std::string& path) {
                                                            return settings.resolve(path);
                                                        }));
        };
        const std::string free = unused_name(name, is_another);
        names[name] = free;
        if (!settings.find_sprite(free))
            change_settings(level, [&, &added = sprite](Settings& s) { s.sprites[free] = added; });
    }
    return names;
}

/// The layer here for an entity of the clip. One with parallax comes along, since its art would jump without it.
std::string bring_layer(Level& level, const Entity& entity, const Settings& from, const Pasting& pasting) {
    if (entity.layer.empty() || from.layers.empty()) return pasting.at_home ? "" : pasting.layer;
    const Layer& theirs = from.layers[from.layer_of(entity)];
    for (const Layer& layer : level.settings().layers) {
        if (pasting.at_home ? layer.id == theirs.id : layer.label() == theirs.label()) return layer.id;
    }
    if (theirs.parallax == Vec2{1, 1}) return pasting.layer;
    return add_layer(level, {"", theirs.label(), theirs.parallax}, theirs.parallax.x < 1);
}

void paste_wire(Level& level, Entity entity, const IdMap& copies, const Rewrite& relink, bool at_home, bool returning) {
    const Wire original = *entity.as<Wire>();
    const Names from = copies_of(original.from, copies);
    const Names to = copies_of(original.to, copies);
    if (from.empty() && to.empty()) return;
    const Entity* existing = at_home ? level.entities().find(entity.id) : nullptr;

    if (existing && existing->is<Wire>() && (from.empty() || to.empty() || returning)) {
        return change_entity(level, existing->key(), [&](Entity& e) {
            add_missing(e.as<Wire>()->from, from);
            add_missing(e.as<Wire>()->to, to);
        });
    }
    entity = with_references(std::move(entity), relink);
    Wire& wire = *entity.as<Wire>();
    if (existing) std::tie(wire.from, wire.to) = std::pair(from, to);
    if (existing || !at_home) entity.id = fresh_id(level);
    if (!wire.from.empty() && !wire.to.empty()) level.put(std::move(entity));
}

}  // namespace

Level clip_of(const Level& level, const Selection& selection) {
    const Settings& source = level.settings();
    Settings settings{.folder = source.folder};
    std::vector<Entity> entities;
    const auto is_copied = [&](const std::string& id) { return selection.contains({id}); };
    for (const Entity& entity : level.entities()) {
        const auto* wire = entity.as<Wire>();
        if (wire ? std::ranges::none_of(wire->from, is_copied) && std::ranges::none_of(wire->to, is_copied)
                 : !selection.contains(entity.key()))
            continue;
        entities.push_back(entity);
        const auto* ground = entity.as<Ground>();
        if (const Sprite* sprite = ground ? source.find_sprite(ground->sprite) : nullptr)
            settings.sprites.try_emplace(ground->sprite, *sprite);
    }
    std::copy_if(source.layers.begin(), source.layers.end(), std::back_inserter(settings.layers),
                 [&](const Layer& layer) {
                     return std::ranges::any_of(entities, [&](const Entity& e) { return e.layer == layer.id; });
                 });
    return with_absolute_paths({std::move(settings), std::move(entities)});
}

Level prefab_of(const Level& level, const Selection& selection, std::string name) {
    const Level clip = clip_of(level, selection);
    const Box box = bounds_of_clip(clip);
    Edit edit{{{.name = std::move(name)}, {}}};
    paste(edit, clip, {-Vec2{std::round(box.centre().x), box.max.y}});
    return edit.level;
}

Box bounds_of_clip(const Level& clip) {
    Box box;
    for (const Entity& entity : clip.entities()) box.add(bounds_of(entity, clip.settings()));
    return box.empty() ? Box::around({}, 0) : box;
}

bool can_stand(const Level& clip) {
    return std::none_of(clip.entities().begin(), clip.entities().end(),
                        [](const Entity& e) { return is_terrain(e) || e.is<Room>(); });
}

void paste(Edit& edit, const Level& clip, const Pasting& pasting) {
    const EntityList before = edit.level.entities();
    const bool has_spawn = before.first_of(kinds_of<Spawn>) != nullptr;
    std::set<std::string> chosen;
    const auto new_id = [&] {
        std::string id = fresh_id(edit.level);
        while (!chosen.insert(id).second) id = fresh_id(edit.level);
        return id;
    };
    IdMap copies;
    for (const Entity* entity : clip.entities().of(~kinds_of<Wire>)) {
        if (entity->twin > 0 || (has_spawn && entity->is<Spawn>())) continue;
        // What was cut comes back under its own id, which the game may know it by.
        copies[entity->id] = pasting.at_home && !entity->id.empty() && !before.find(entity->id) ? entity->id : new_id();
    }
    const bool returning = std::ranges::all_of(copies, [](const auto& ids) { return ids.first == ids.second; });
    const auto is_left_out = [&](const Entity& e) { return e.is<Wire>() || (has_spawn && e.is<Spawn>()); };
    if (std::ranges::all_of(clip.entities(), is_left_out)) return;

    const Rewrite relink = [&](const std::string& id) {
        if (copies.contains(id)) return copies.at(id);
        return pasting.at_home && before.find(id) ? id : std::string();
    };
    const IdMap sprites = bring_sprites(edit.level, clip.settings().sprites, pasting.at_home);
    IdMap groups;
    IdMap layers;
    edit.selection.clear();
    for (Entity entity : clip.entities()) {
        if (has_spawn && entity.is<Spawn>()) continue;
        const auto [layer, is_new] = layers.try_emplace(entity.layer);
        if (is_new) layer->second = bring_layer(edit.level, entity, clip.settings(), pasting);
        entity.layer = layer->second;
        if (!entity.group.empty() && relink(entity.id) != entity.id)
            entity.group = groups.try_emplace(entity.group, fresh_id(edit.level)).first->second;
        const bool is_twin = std::exchange(entity.twin, 0) > 0;
        if (entity.is<Wire>()) {
            if (is_twin || entity.id.empty()) entity.id = new_id();
            paste_wire(edit.level, std::move(entity), copies, relink, pasting.at_home, returning);
            continue;
        }
        if (has_references(entity)) entity = with_references(std::move(entity), relink);
        entity.id = is_twin ? new_id() : copies.at(entity.id);
        entity.position = tidy(entity.position + pasting.offset);
        if (auto* ground = entity.as<Ground>(); ground && sprites.contains(ground->sprite))
            ground->sprite = sprites.at(ground->sprite);
        edit.selection.insert(entity.key());
        edit.level.put(std::move(entity));
    }
}

void duplicate_selection(Edit& edit, Vec2 offset) {
    paste(edit, clip_of(edit.level, edit.selection), {offset, true});
}

std::string write_clip(Level clip, const std::string& source) {
    change_settings(clip, [&](Settings& settings) { settings.extras = {{"source", json_string(source)}}; });
    return write_level(clip, prefab_format);
}

Result<Clip> read_clip(std::string bytes, const std::string& path) {
    return read_level(std::move(bytes), path, prefab_format).map([](const LevelFile& file) {
        Clip clip{with_absolute_paths(file.level)};
        for (const Extra& extra : file.level.settings().extras) {
            if (extra.key == "source") clip.source = parse_json(extra.json).value_or(Json{}).text;
        }
        return clip;
    });
}

}  // namespace apsis
