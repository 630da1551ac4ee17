#include "editor/document/clip.h"
#include <algorithm>
#include "apsis/box.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/format/level_file.h"
#include "core/level/art/level_art.h"
#include "core/level/geometry.h"
#include "core/level/overrides.h"
#include "core/level/parts.h"
#include "core/level/settle.h"
#include "editor/document/art_clip.h"
#include "editor/document/edits.h"
#include "editor/document/families.h"
#include "editor/document/room_edits.h"
#include "editor/document/type_edits.h"

namespace apsis {
namespace {

using IdMap = std::map<std::string, std::string>;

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
    return !looks_the_same(sprite, with_absolute_paths(*there, settings));
}

/// Adds the clip's sprites that the level lacks, and returns what each is called there.
IdMap bring_sprites(Level& level, const Sprites& sprites, bool at_home) {
    IdMap names;
    for (const auto& [name, sprite] : sprites) {
        const bool is_there = at_home && level.settings().find_sprite(name);
        names[name] = is_there ? name : bring_sprite(level, name, sprite);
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
        for (const auto& [path, link] : clip_.settings().prefabs) hold_prefab(edit_.level, path, link.prefab);
        bring_types(edit_.level, clip_);
        art_ = bring_art(edit_.level, own_art_of(clip_.settings()), pasting_.at_home);
        edit_.selection.clear();
        for (Entity entity : clip_.entities()) {
            if (entity.is_part || is_second_spawn(entity)) continue;
            entity.layer = layer_for(entity);
            entity.group = group_for(entity);
            if (entity.is<Wire>()) {
                paste_wire(std::move(entity));
            } else {
                paste_entity(std::move(entity));
            }
        }
        select_heads();
    }

private:
    /// The rest follow those, and a lone head has its handles and can be stood on a surface.
    void select_heads() { edit_.selection = heads_of_families(edit_.level, edit_.selection); }

    bool is_second_spawn(const Entity& entity) const { return has_spawn_ && entity.is<Spawn>(); }

    /// An instance keeps the ids of its parts, even of those that it has lost.
    bool is_free(const std::string& id) const {
        const Entity* holder = id_in_prefab(id).empty() ? nullptr : before_.find(instance_id_in(id));
        return !id.empty() && !(holder && holder->is<Instance>());
    }

    std::string new_id() {
        std::string id = fresh_id(edit_.level);
        while (new_ids_.contains(id)) id = fresh_id(edit_.level);
        new_ids_.insert(id);
        return id;
    }

    void choose_ids() {
        for (const Entity* entity : clip_.entities().of(~kinds_of<Wire>)) {
            if (entity->twin > 0 || entity->is_part || is_second_spawn(*entity)) continue;
            // What was cut comes back under its own id, which the game may know it by.
            const bool was_cut = pasting_.at_home && is_free(entity->id) && !before_.find(entity->id);
            copies_[entity->id] = was_cut ? entity->id : new_id();
            if (!was_cut) all_was_cut_ = false;
        }
    }

    /// Empty if it is not copied.
    std::string copy_of(const std::string& id) const {
        if (copies_.contains(id)) return copies_.at(id);
        const Entity* instance = instance_holding(clip_, id);
        return instance && copies_.contains(instance->id) ? part_id(copies_.at(instance->id), id_in_prefab(id)) : "";
    }

    Names copies_of(Names ids) const {
        for (std::string& id : ids) id = copy_of(id);
        std::erase(ids, "");
        return ids;
    }

    /// What a reference in the clip leads to here: the copy, or at home the original, or else nothing.
    std::string relinked(const std::string& id) const {
        if (std::string copy = copy_of(id); !copy.empty()) return copy;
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

    void rename_sprite_of(Entity& entity) const {
        auto* ground = entity.as<Ground>();
        if (ground && sprites_.contains(ground->sprite)) ground->sprite = sprites_.at(ground->sprite);
    }

    void paste_entity(Entity entity) {
        if (has_references(entity)) entity = with_links_mended(std::move(entity));
        entity.id = entity.twin > 0 ? new_id() : copies_.at(entity.id);
        entity.twin = 0;
        entity.position = tidy(entity.position + pasting_.offset);
        entity = with_art_renamed(std::move(entity), art_);
        rename_sprite_of(entity);
        change_overridden_values(entity, [this](Entity& values) {
            if (!values.layer.empty()) values.layer = layer_for(values);
            rename_sprite_of(values);
        });
        edit_.selection.insert(entity.key());
        edit_.level.put(std::move(entity));
    }

    void paste_wire(Entity entity) {
        if (entity.twin > 0 || entity.id.empty()) entity.id = new_id();
        entity.twin = 0;
        const Names from = copies_of(entity.as<Wire>()->from);
        const Names to = copies_of(entity.as<Wire>()->to);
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
        if (existing || !pasting_.at_home || !is_free(entity.id)) entity.id = fresh_id(edit_.level);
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
    ArtRenames art_;
};

/// A wire goes with anything that it touches. An instance makes its parts again, so they need not go with it.
bool goes_in_clip(const Entity& entity, const Level& level, const Selection& selection) {
    const auto is_in_selected_instance = [&](const std::string& id) {
        const Entity* instance = instance_holding(level, id);
        return instance && selection.contains(instance->key());
    };
    if (entity.is_part && is_in_selected_instance(entity.id)) return false;
    const auto* wire = entity.as<Wire>();
    if (!wire) return selection.contains(entity.key());
    const auto is_selected = [&](const std::string& id) {
        return selection.contains({id}) || is_in_selected_instance(id);
    };
    return std::ranges::any_of(wire->from, is_selected) || std::ranges::any_of(wire->to, is_selected);
}

/// Gives a clip's settings the sprites, the types and the prefab that an entity uses, and notes its layers.
void gather_what_is_used(Settings& clip, std::set<std::string>& layers, const Entity& entity, const Settings& source) {
    layers.insert(entity.layer);
    if (entity.typing) clip.types = source.types;
    const auto* ground = entity.as<Ground>();
    if (const Sprite* sprite = ground ? source.find_sprite(ground->sprite) : nullptr)
        clip.sprites.try_emplace(ground->sprite, *sprite);
    const auto* instance = entity.as<Instance>();
    if (!instance) return;
    if (const auto link = source.prefabs.find(instance->prefab); link != source.prefabs.end())
        clip.prefabs.insert(*link);
    for (const Override& changed : instance->overrides) gather_what_is_used(clip, layers, *changed.values, source);
}

}  // namespace

Level clip_of(const Level& level, const Selection& selection) {
    const Settings& source = level.settings();
    Settings settings{.folder = source.folder};
    std::vector<Entity> entities;
    std::set<std::string> layers;
    Art art;
    const Selection taken = with_families(level, selection);
    for (const Entity& entity : level.entities()) {
        if (!goes_in_clip(entity, level, taken)) continue;
        entities.push_back(entity);
        entities.back().is_part = false;
        gather_what_is_used(settings, layers, entity, source);
        gather_own_art(art, entity, own_art_of(source));
    }
    set_art(settings, {}, std::move(art));
    std::ranges::copy_if(source.layers, std::back_inserter(settings.layers),
                         [&](const Layer& layer) { return layers.contains(layer.id); });
    return settled({}, with_absolute_paths({std::move(settings), std::move(entities)}));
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

std::string bring_sprite(Level& level, const std::string& name, const Sprite& sprite) {
    std::string name_here = unused_name(
        name, [&](const std::string& tried) { return names_another_sprite(level.settings(), tried, sprite); });
    if (!level.settings().find_sprite(name_here))
        change_settings(level, [&](Settings& settings) { settings.sprites[name_here] = sprite; });
    return name_here;
}

void duplicate_selection(Edit& edit, Vec2 offset) {
    const Edit start = edit;
    const Selection copied = with_all_that_follows(start.level, start.selection);
    copy_tiles_of_rooms(edit.level, room_moves(start.level, start.selection, offset), copied);
    paste(edit, clip_of(start.level, copied), {offset, true});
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
