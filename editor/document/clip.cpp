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

/// The paths of both are absolute.
bool looks_the_same(Sprite a, const Sprite& b) {
    const std::string own_image = a.image;
    a.image = b.image;
    return a == b && (own_image == b.image || files::same_bytes(own_image, b.image));
}

/// Whether the level has a sprite of that name which is not this one.
bool names_another_sprite(const Settings& settings, const std::string& name, const Sprite& sprite) {
    const Sprite* there = settings.find_sprite(name);
    if (!there) return false;
    return !looks_the_same(sprite, with_paths(*there, [&](const std::string& path) { return settings.resolve(path); }));
}

/// Adds the clip's sprites that the level lacks, and returns what each is called there.
IdMap bring_sprites(Level& level, const Sprites& sprites, bool at_home) {
    IdMap names;
    for (const auto& entry : sprites) {
        const Sprite& sprite = entry.second;
        const auto is_taken = [&](const std::string& tried) {
            return names_another_sprite(level.settings(), tried, sprite);
        };
        const std::string name = at_home ? entry.first : unused_name(entry.first, is_taken);
        names[entry.first] = name;
        if (!level.settings().find_sprite(name))
            change_settings(level, [&](Settings& settings) { settings.sprites[name] = sprite; });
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

/// One paste of a clip into a level.
class Paster {
public:
    Paster(Edit& edit, const Level& clip, const Pasting& pasting)
        : edit_(edit),
          clip_(clip),
          pasting_(pasting),
          before_(edit.level.entities()),
          has_spawn_(before_.first_of(kinds_of<Spawn>) != nullptr) {}

    void paste() {
        const auto is_wire_or_second_spawn = [&](const Entity& e) { return e.is<Wire>() || is_second_spawn(e); };
        if (std::ranges::all_of(clip_.entities(), is_wire_or_second_spawn)) return;
        choose_ids();
        sprites_ = bring_sprites(edit_.level, clip_.settings().sprites, pasting_.at_home);
        edit_.selection.clear();
        for (Entity entity : clip_.entities()) {
            if (is_second_spawn(entity)) continue;
            entity.layer = layer_for(entity);
            entity.group = group_for(entity);
            if (entity.is<Wire>()) {
                paste_wire(std::move(entity));
            } else {
                paste_entity(std::move(entity));
            }
        }
    }

private:
    bool is_second_spawn(const Entity& entity) const { return has_spawn_ && entity.is<Spawn>(); }

    std::string new_id() {
        std::string id = fresh_id(edit_.level);
        while (new_ids_.contains(id)) id = fresh_id(edit_.level);
        new_ids_.insert(id);
        return id;
    }

    void choose_ids() {
        for (const Entity* entity : clip_.entities().of(~kinds_of<Wire>)) {
            if (entity->twin > 0 || is_second_spawn(*entity)) continue;
            // What was cut comes back under its own id, which the game may know it by.
            const bool was_cut = pasting_.at_home && !entity->id.empty() && !before_.find(entity->id);
            copies_[entity->id] = was_cut ? entity->id : new_id();
            if (!was_cut) all_was_cut_ = false;
        }
    }

    /// What a reference in the clip leads to here: the copy, or at home the original, or else nothing.
    std::string relinked(const std::string& id) const {
        if (copies_.contains(id)) return copies_.at(id);
        return pasting_.at_home && before_.find(id) ? id : std::string();
    }

    Entity with_links_mended(Entity entity) const {
        return with_references(std::move(entity), [this](const std::string& id) { return relinked(id); });
    }

    std::string layer_for(const Entity& entity) {
        if (!layers_.contains(entity.layer))
            layers_[entity.layer] = bring_layer(edit_.level, entity, clip_.settings(), pasting_);
        return layers_.at(entity.layer);
    }

    /// Copies make a group of their own, and what was cut returns to its old one.
    std::string group_for(const Entity& entity) {
        if (entity.group.empty() || relinked(entity.id) == entity.id) return entity.group;
        if (!groups_.contains(entity.group)) groups_[entity.group] = fresh_id(edit_.level);
        return groups_.at(entity.group);
    }

    void paste_entity(Entity entity) {
        if (has_references(entity)) entity = with_links_mended(std::move(entity));
        entity.id = entity.twin > 0 ? new_id() : copies_.at(entity.id);
        entity.twin = 0;
        entity.position = tidy(entity.position + pasting_.offset);
        auto* ground = entity.as<Ground>();
        if (ground && sprites_.contains(ground->sprite)) ground->sprite = sprites_.at(ground->sprite);
        edit_.selection.insert(entity.key());
        edit_.level.put(std::move(entity));
    }

    void paste_wire(Entity entity) {
        if (entity.twin > 0 || entity.id.empty()) entity.id = new_id();
        entity.twin = 0;
        const Names from = copies_of(entity.as<Wire>()->from, copies_);
        const Names to = copies_of(entity.as<Wire>()->to, copies_);
        if (from.empty() && to.empty()) return;

        // Copies of only one side join the wire that is there, and so does what comes back from being cut.
        const Entity* existing = pasting_.at_home ? edit_.level.entities().find(entity.id) : nullptr;
        if (existing && existing->is<Wire>() && (from.empty() || to.empty() || all_was_cut_)) {
            change_entity(edit_.level, existing->key(), [&](Entity& joined) {
                add_missing(joined.as<Wire>()->from, from);
                add_missing(joined.as<Wire>()->to, to);
            });
            return;
        }
        entity = with_links_mended(std::move(entity));
        Wire& wire = *entity.as<Wire>();
        if (existing) {
            wire.from = from;
            wire.to = to;
        }
        if (existing || !pasting_.at_home) entity.id = fresh_id(edit_.level);
        if (!wire.from.empty() && !wire.to.empty()) edit_.level.put(std::move(entity));
    }

    Edit& edit_;
    const Level& clip_;
    const Pasting& pasting_;
    const EntityList before_;
    const bool has_spawn_;
    bool all_was_cut_ = true;
    std::set<std::string> new_ids_;
    // What the clip's ids and names have become.
    IdMap copies_;
    IdMap sprites_;
    IdMap groups_;
    IdMap layers_;
};

/// A wire goes with anything that it touches.
bool goes_in_clip(const Entity& entity, const Selection& selection) {
    const auto* wire = entity.as<Wire>();
    if (!wire) return selection.contains(entity.key());
    const auto is_selected = [&](const std::string& id) { return selection.contains({id}); };
    return std::ranges::any_of(wire->from, is_selected) || std::ranges::any_of(wire->to, is_selected);
}

}  // namespace

Level clip_of(const Level& level, const Selection& selection) {
    const Settings& source = level.settings();
    Settings settings{.folder = source.folder};
    std::vector<Entity> entities;
    for (const Entity& entity : level.entities()) {
        if (!goes_in_clip(entity, selection)) continue;
        entities.push_back(entity);
        const auto* ground = entity.as<Ground>();
        if (const Sprite* sprite = ground ? source.find_sprite(ground->sprite) : nullptr)
            settings.sprites.try_emplace(ground->sprite, *sprite);
    }
    for (const Layer& layer : source.layers) {
        const bool is_used = std::ranges::find(entities, layer.id, &Entity::layer) != entities.end();
        if (is_used) settings.layers.push_back(layer);
    }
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
    Paster(edit, clip, pasting).paste();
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
            if (extra.key == "source") clip.source = parse_json_string(extra.json).value_or("");
        }
        return clip;
    });
}

}  // namespace apsis
