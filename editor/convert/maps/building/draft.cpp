#include "editor/convert/maps/building/draft.h"

#include <algorithm>
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/check/check.h"
#include "core/format/project_file.h"
#include "core/level/links.h"
#include "editor/convert/maps/building/cells.h"
#include "editor/convert/maps/building/endings.h"
#include "editor/convert/maps/building/map_in_level.h"
#include "editor/convert/maps/building/object_kinds.h"
#include "editor/convert/maps/building/start.h"
#include "editor/convert/maps/building/wiring.h"
#include "editor/convert/maps/meaning/words.h"
#include "editor/convert/maps/trip/returning.h"

namespace apsis {
namespace {

Properties with_class(Properties properties, const std::string& name) {
    if (!name.empty() && !property_named(properties, "class")) set_property(properties, {"class", {}, name});
    return properties;
}

class LevelDrafter {
public:
    LevelDrafter(Drafting& drafting, const MapPlaces& places, Vec2 origin) : all_(drafting) {
        const ForeignMap& first = all_.game.maps[places.front()];
        if (places.size() == 1 && is_own_export(first)) returning_.emplace(first, all_.dropped);
        for (const std::size_t place : places) add_map(all_.game.maps[place], origin);
    }

    LevelDraft draft(const WorkProgress& progress) && {
        start_settings();
        const auto layers = layers_in_order();
        for (std::size_t i = 0; i < layers.size(); ++i) {
            progress.reach(i, layers.size() + 1);
            add_layer(*layers[i].first, *layers[i].second);
        }
        wire_references(entities_, returned_, ids_);
        if (!returning_) {
            for (const MapInLevel& in : maps_) add_room(in);
            settle_doors();
            if (std::ranges::any_of(maps_, [](const MapInLevel& in) { return !in.hatches.empty(); }))
                draft_.warnings.emplace_back(
                    "Some ladders lead up to a floor, which can now be climbed through there.");
        }
        draft_.level = Level(settings_, std::move(entities_));
        if (returning_) {
            draft_.level = Returning::with_types_followed(without_loose_references(draft_.level));
        } else {
            settle_start_and_end();
        }
        return std::move(draft_);
    }

private:
    void add_map(const ForeignMap& map, Vec2 origin) {
        const double scale = all_.choices.scale;
        const Placement placement =
            returning_ ? Placement{1, returning_->origin()} : Placement{scale, (map.place - origin) * scale};
        for (const ForeignLayer& layer : map.layers) {
            const std::string carried =
                returning_ && layer.has_cells && is_own(layer) ? Returning::id_in(layer.properties) : "";
            if (!carried.empty()) returned_layers_[&layer] = ids_.unused(carried);
        }
        maps_.push_back(map_in_level(map, placement, all_.meanings, all_.skins));
        ids_.add(map, maps_.back().prefix);
    }

    Properties in_level(Properties properties, const MapInLevel& in) {
        return ids_.with_level_ids(std::move(properties), in.prefix, all_.dropped);
    }

    void start_settings() {
        const MapInLevel& first = maps_.front();
        if (returning_) {
            settings_ = returning_->edited_settings(in_level(first.map->properties, first));
            return;
        }
        settings_ = {
            .gravity = Project::ordinary_gravity, .player = all_.player, .folder = paths::parent(all_.game.path)};
        if (maps_.size() == 1)
            settings_.properties = with_class(in_level(first.map->properties, first), first.map->room.type);
        draft_.background = first.map->background;
    }

    std::vector<std::pair<const ForeignLayer*, const MapInLevel*>> layers_in_order() const {
        std::vector<std::pair<const ForeignLayer*, const MapInLevel*>> layers;
        for (const MapInLevel& in : maps_) {
            for (const ForeignLayer& layer : in.map->layers) {
                const bool is_passed_over = is_preview(layer) || (returning_ && returning_->is_stacked(layer));
                if (!is_passed_over) layers.emplace_back(&layer, &in);
            }
        }
        std::ranges::stable_sort(layers, {}, [](const auto& each) { return each.first->place; });
        return layers;
    }

    /// The same layer of several maps is one layer of ours.
    std::string layer_id_for(const ForeignLayer& layer, const MapInLevel& in) {
        const auto is_taken = [&](const std::string& id) {
            return std::ranges::count(settings_.layers, id, &Layer::id) > 0;
        };
        std::string carried = text_property(layer.properties, tag::layer);
        if (returning_ && is_own(layer) && (carried.empty() || is_taken(carried))) return carried;
        const auto [entry, is_new] =
            layer_ids_.try_emplace({layer.place, layer.name, layer.parallax.x, layer.parallax.y});
        if (!is_new) return entry->second;
        if (returning_ && settings_.layers.empty()) settings_.layers.push_back({"main", "Main"});
        entry->second = unused_name("layer" + layer.id, is_taken, '-');
        settings_.layers.push_back(
            {entry->second, layer.name, layer.parallax, with_class(in_level(layer.properties, in), layer.type)});
        return entry->second;
    }

    void add(Entity entity, std::string id, const ForeignLayer& layer, const MapInLevel& in) {
        entity.id = std::move(id);
        entity.layer = layer_id_for(layer, in);
        if (is_art(entity))
            entity.position = to_hundredths(
                entity.position - scaled(Vec2{1, 1} - layer.parallax, in.placement.of(layer.parallax_origin)));
        if (!is_art(entity) && layer.parallax != Vec2{1, 1})
            all_.dropped.add("The parallax of what is not art, in the layer " + in_quotes(layer.name));
        entities_.push_back(std::move(entity));
    }

    void add_returned(Entity entity, std::string id, const ForeignLayer& layer, const MapInLevel& in) {
        entity.id = std::move(id);
        returned_.insert(entity.id);
        const std::string now = layer_id_for(layer, in);
        if (settings_.layer_id_of(entity) != now) entity.layer = now;
        entities_.push_back(std::move(entity));
    }

    void add_layer(const ForeignLayer& layer, const MapInLevel& in) {
        if (returned_layers_.contains(&layer))
            return add_returned(returning_->tiles(layer, in_level(layer.properties, in)), returned_layers_[&layer],
                                layer, in);
        if (layer.has_cells) add_cells(layer, in);
        int order = 0;
        for (const ForeignObject& source : layer.objects) {
            if (returning_ && kind_meant(source)) {
                ForeignObject object = in.placement.of(source);
                object.properties = in_level(std::move(object.properties), in);
                add_returned(returning_->entity(object), ids_.of(source), layer, in);
                continue;
            }
            // Only pictures are drawn in the map's order.
            if (source.form == ForeignObject::Form::picture) ++order;
            add_thing(source, options_for(source, layer, in, all_.meanings), ids_.of(source), order, layer, in);
        }
        for (Entity& solid : solids_for(std::exchange(behind_pictures_, {}), true)) {
            solid.order = order;
            add(std::move(solid), ids_.unused(in.prefix + "collision" + layer.id), layer, in);
        }
    }

    void add_cells(const ForeignLayer& layer, const MapInLevel& in) {
        const std::vector<TileRole> roles = all_.meanings.roles_in(layer);
        const std::string id = in.prefix + "tiles" + layer.id;
        const auto hatches = in.hatches.find(&layer);
        std::vector<Tiles> parts =
            tiles_for(layer, roles, hatches == in.hatches.end() ? std::set<Cell>{} : hatches->second);
        if (parts.size() > 1)
            draft_.warnings.push_back("The layer " + in_quotes(layer.name) +
                                      " is split, since one holds at most 400,000 tiles.");
        const bool is_hidden = is_working_layer(layer, roles, in.pictured);
        for (Tiles& tiles : parts) {
            tiles.cell *= in.placement.scale;
            if (is_hidden) tiles.opacity = 0;
            add({.kind = std::move(tiles),
                 .position = to_hundredths(in.placement.of(layer.corner)),
                 .name = layer.name,
                 .color = layer.tint},
                ids_.unused(id), layer, in);
        }
        for (const auto& [object, kind] : things_in(layer, roles)) {
            const ThingOptions options{.kind = kind, .skin_name = object.type.empty() ? layer.name : object.type};
            add_thing(object, options, ids_.unused(id + "-" + object.id), 0, layer, in);
        }
        note_unused_labels(layer, roles, all_.dropped);
    }

    /// A level has one spawn. The start of a further room is where the player comes back to.
    std::string kind_for_start(const MapInLevel& in) {
        const auto first = std::ranges::find_if(maps_, [](const MapInLevel& each) { return each.start.has_value(); });
        const bool is_first_of_its_map = started_maps_.insert(in.map).second;
        if (!is_first_of_its_map) return "marker";
        return first->map == in.map ? "spawn" : "checkpoint";
    }

    /// The id of the level that a goal's properties name, or nothing.
    std::string level_named_in(const Properties& properties) const {
        for (const Property& property : properties) {
            const auto* text = std::get_if<std::string>(&property.value);
            const auto found = all_.level_ids.find(text ? paths::file_name(*text) : "");
            if (text && !text->empty() && found != all_.level_ids.end()) return found->second;
        }
        return "";
    }

    void add_thing(const ForeignObject& source, ThingOptions options, const std::string& id, int order,
                   const ForeignLayer& layer, const MapInLevel& in) {
        ForeignObject object = in.placement.of(source);
        object.properties = in_level(std::move(object.properties), in);
        const bool is_start = options.kind == "spawn";
        if (is_start) options.kind = kind_for_start(in);
        if (is_start && options.kind != "spawn") {
            // It is not to look like a second player.
            object.form = ForeignObject::Form::rectangle;
            object.face = {};
        }
        // The ground behind plain pictures is merged, so that a wall of them is one solid.
        const bool joins_others = options.kind == "solid" && !options.route &&
                                  object.form == ForeignObject::Form::picture && object.template_path.empty();
        if (joins_others) {
            std::ranges::move(object.rings(), std::back_inserter(behind_pictures_));
            options.kind = "decor";
        }
        std::vector<Entity> made = entities_for(object, options, settings_, all_.skins);
        if (auto* goal = made.front().as<Goal>()) goal->next = level_named_in(source.properties);
        if (made.front().is<Pickup>() && names_key(type_of(source, layer) + " " + source.name)) keys_.insert(id);
        if (made.front().is<Door>() && all_.meanings.is_guessed(source, layer)) guessed_doors_.insert(id);
        if (made.front().is<Platform>() && !options.route)
            all_.dropped.add("Where the platform " + in_quotes(type_of(source, layer)) +
                             " goes, which the map does not say: it stands still");

        ThingOrigin origin{{}, source.type, source.tags, source.template_path, std::move(options)};
        for (Entity& entity : made) {
            entity.order = order;
            origin.ids.push_back(origin.ids.empty() ? id : ids_.unused(id));
            add(std::move(entity), origin.ids.back(), layer, in);
        }
        draft_.origins.push_back(std::move(origin));
    }

    void add_room(const MapInLevel& in) {
        ForeignObject room = in.placement.of(in.map->room);
        if (maps_.size() > 1) {
            for (const Property& property : with_class(in.map->properties, room.type))
                set_property(room.properties, property);
        }
        if (in.map->background != draft_.background) {
            set_property(room.properties, {"background", Property::Type::color, in.map->background});
            all_.dropped.add("A room's own background colour, which is kept only as its property");
        }
        const std::string id = room.id.empty() ? "room" : as_entity_id(room.id);
        const Vec2 size = room.size.x < 1 || room.size.y < 1 ? Room{}.size : room.size;
        entities_.push_back({.id = ids_.unused(id),
                             .kind = Room{to_hundredths(size)},
                             .position = to_hundredths(room.corner + size / 2),
                             .name = room.name,
                             .properties = in_level(room.properties, in)});
        draft_.origins.push_back({{entities_.back().id}});
        if (first_room_.empty()) first_room_ = {room.corner, room.corner + size};
    }

    void settle_doors() {
        if (end_at_lone_door(entities_, guessed_doors_))
            draft_.warnings.emplace_back(
                "Nothing is named as the exit, so the one door that nothing opens is the goal.");
        wire_by_values(entities_, keys_, ids_);
        if (open_loose_doors(entities_, ids_) > 0)
            draft_.warnings.emplace_back(
                "Nothing opens some doors, so each has a trigger that opens it as the player comes near.");
    }

    void settle_start_and_end() {
        Level& level = draft_.level;
        for (const Problem& problem : check_level(level)) {
            if (problem.code == "out_of_range") throw Refusal("it does not fit in a level: " + describe(problem));
        }
        const Entity* given = level.entities().first_of(kinds_of<Spawn>);
        settle_start(level, given ? *given : Entity{ids_.unused("start"), Spawn{}}, given != nullptr, first_room_,
                     draft_.warnings);
        if (all_.choices.ends_with_pickups && end_with_pickups(level, ids_))
            draft_.warnings.emplace_back(
                "Nothing is named as the exit, so the goal is to take every pickup, and end at the furthest.");
        if (!level.entities().first_of(kinds_of<Goal>))
            draft_.warnings.emplace_back("Nothing is named as the exit, so there is no goal.");
    }

    Drafting& all_;
    std::optional<Returning> returning_;
    std::vector<MapInLevel> maps_;
    LevelIds ids_;
    std::map<const ForeignLayer*, std::string> returned_layers_;
    std::set<std::string> returned_;  ///< These have their wires already, and references that are only the game's.
    std::map<std::tuple<std::size_t, std::string, double, double>, std::string> layer_ids_;

    Settings settings_;
    std::vector<Entity> entities_;
    PointLists behind_pictures_;  ///< The ground that the pictures of the layer in hand stand for.
    std::set<const ForeignMap*> started_maps_;
    std::set<std::string> keys_;
    std::set<std::string> guessed_doors_;
    Box first_room_;
    LevelDraft draft_;
};

}  // namespace

LevelDraft draft_level(Drafting& drafting, const MapPlaces& maps, Vec2 origin, const WorkProgress& progress) {
    return LevelDrafter(drafting, maps, origin).draft(progress);
}

}  // namespace apsis
