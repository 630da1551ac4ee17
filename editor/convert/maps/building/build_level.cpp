#include <fmt/core.h>
#include <algorithm>
#include <set>
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/check/check.h"
#include "core/image/image.h"
#include "core/level/geometry.h"
#include "core/level/level_bounds.h"
#include "core/level/links.h"
#include "editor/convert/maps/building/object_kinds.h"
#include "editor/convert/maps/import.h"
#include "editor/convert/maps/trip/returning.h"

namespace apsis {
namespace {

/// In px/s². That of a new level.
constexpr Vec2 imported_gravity{0, 1500};

// Among tiles, the player fits through a gap of one cell, or of two where they are small.
constexpr double player_height_among_tiles = 28;  ///< In px.
constexpr double player_radius_in_cells = 0.45;
constexpr double least_player_radius = 4;  ///< In px.

/// A longer id is one of LDtk's, which stands alone. Tiled's are numbers, and get a word before them.
constexpr std::size_t longest_numeric_id = 10;

// In px.
constexpr Box room_of_empty_map{{}, {960, 540}};
constexpr double spawn_search_reach = 2000;  ///< Round a spawn that is buried.
constexpr double spawn_search_margin = 100;  ///< Round the whole level, so that its topmost ground counts.
constexpr double added_floor_thickness = 16;

/// The kind of an object for which none is chosen.
std::string kind_by_form(ForeignObject::Form form) {
    if (form == ForeignObject::Form::picture) return "decor";
    if (form == ForeignObject::Form::text) return "sign";
    return "marker";
}

/// Whether a thing of the kind stays where it is and as it looks, so that decor can show its picture.
bool can_keep_picture(const std::string& kind) {
    return kind == "goal" || kind == "checkpoint" || kind == "hazard" || kind == "marker" || kind == "trigger";
}

class LevelBuilder {
public:
    LevelBuilder(const ForeignGame& game, const ImportChoices& choices)
        : map_(game.maps.front()), scale_(choices.scale), dropped_(game.dropped) {
        map_.layers.clear();
        for (ForeignMap map : game.maps) {
            map.room.corner += map.place;
            rooms_.push_back(map.room);
            for (ForeignLayer& layer : map.layers) {
                layer.corner += map.place;
                layer.parallax_origin += map.place;
                for (ForeignObject& object : layer.objects) object.corner += map.place;
                map_.layers.push_back(std::move(layer));
            }
        }
        std::ranges::stable_sort(map_.layers, {}, &ForeignLayer::place);
        for (const SolidChoice& choice : choices.solids) solidities_[choice.name] = choice.solidity;
        for (const KindChoice& choice : choices.kinds) kinds_[choice.type] = choice.kind;
        if (is_own_export(game)) {
            returning_.emplace(map_, dropped_);
            origin_ = returning_->origin();
            scale_ = 1;
        }
    }

    Imported build() {
        give_ids();
        start_settings();
        for (const ForeignLayer& layer : map_.layers) {
            const bool is_passed_over = returning_ && (is_preview(layer) || returning_->is_stacked(layer));
            if (!is_passed_over) add_layer(layer);
        }
        if (!returning_) add_rooms();
        wire_references(entities_, returned_, [&](const std::string& id) { return unused_id(id); });
        Level level(settings_, std::move(entities_));
        drop_loose_references(level);
        if (returning_) {
            level = Returning::with_types_followed(level);
        } else {
            settle_spawn(level);
        }
        return {level, dropped_.lines(), warnings_};
    }

private:
    using Form = ForeignObject::Form;

    std::string unused_id(const std::string& wanted) {
        std::string id = wanted;
        while (taken_ids_.contains(id)) {
            ++repeats_[wanted];
            id = fmt::format("{}-{}", wanted, repeats_[wanted] + 1);
        }
        taken_ids_.insert(id);
        return id;
    }

    /// Of objects that were copied in Tiled, the oldest keeps the id.
    void give_ids() {
        std::vector<const ForeignObject*> objects;
        for (const ForeignLayer& layer : map_.layers) {
            for (const ForeignObject& object : layer.objects) objects.push_back(&object);
            has_art_ = has_art_ || !layer.tiles.empty() ||
                       std::ranges::count(layer.objects, Form::picture, &ForeignObject::form) > 0;
            if (returning_ && layer.has_cells && is_own(layer) && !Returning::id_in(layer.properties).empty())
                layer_ids_[&layer] = unused_id(Returning::id_in(layer.properties));
        }
        // By length first, which puts numbers in their order.
        std::ranges::stable_sort(
            objects, {}, [](const ForeignObject* o) { return std::pair(o->id.size(), std::string_view(o->id)); });
        for (const ForeignObject* object : objects) {
            std::string id = returning_ ? Returning::id_in(object->properties) : "";
            if (id.empty()) id = object->id.size() > longest_numeric_id ? object->id : "object" + object->id;
            ids_[object] = unused_id(id);
            by_foreign_id_.try_emplace(object->id, ids_[object]);
        }
    }

    Properties with_level_ids(Properties properties) {
        for (Property& property : properties) {
            if (property.type != Property::Type::entity || std::get<std::string>(property.value).empty()) continue;
            const auto found = by_foreign_id_.find(std::get<std::string>(property.value));
            if (found == by_foreign_id_.end())
                dropped_.add("The reference " + in_quotes(property.name) + " to an object that is not there");
            property.value = found == by_foreign_id_.end() ? "" : found->second;
        }
        return properties;
    }

    void start_settings() {
        if (returning_) {
            settings_ = returning_->edited_settings(with_level_ids(map_.properties));
            return;
        }
        settings_ = {.name = paths::stem(map_.path),
                     .gravity = imported_gravity,
                     .properties = with_level_ids(map_.properties),
                     .folder = paths::parent(map_.path)};
        for (const ForeignLayer& layer : map_.layers) {
            if (layer.tiles.empty()) continue;
            settings_.player.height = player_height_among_tiles;
            const double fitting_radius = std::floor(layer.cell.x * scale_ * player_radius_in_cells);
            settings_.player.radius = std::clamp(fitting_radius, least_player_radius, settings_.player.radius);
        }
    }

    bool has_layer(const std::string& id) const { return std::ranges::count(settings_.layers, id, &Layer::id) > 0; }

    std::string layer_id_for(const ForeignLayer& layer) {
        std::string carried = text_property(layer.properties, tag::layer);
        if (returning_ && is_own(layer) && (carried.empty() || has_layer(carried))) return carried;
        if (places_.contains(layer.place)) return places_.at(layer.place);
        if (returning_ && settings_.layers.empty()) settings_.layers.push_back({"main", "Main"});
        std::size_t number = settings_.layers.size() + 1;
        while (has_layer(fmt::format("layer{}", number))) ++number;
        std::string id = fmt::format("layer{}", number);
        settings_.layers.push_back({id, layer.name, layer.parallax, with_level_ids(layer.properties)});
        places_[layer.place] = id;
        return id;
    }

    void add(Entity entity, std::string id, const ForeignLayer& layer) {
        entity.id = std::move(id);
        entity.layer = layer_id_for(layer);
        if (is_art(entity))
            entity.position = to_hundredths(
                entity.position - scaled(Vec2{1, 1} - layer.parallax, layer.parallax_origin * scale_ + origin_));
        if (!is_art(entity) && layer.parallax != Vec2{1, 1})
            dropped_.add("The parallax of what is not art, in the layer " + in_quotes(layer.name));
        entities_.push_back(std::move(entity));
    }

    void add_returned(Entity entity, std::string id, const ForeignLayer& layer) {
        entity.id = std::move(id);
        returned_.insert(entity.id);
        const std::string now = layer_id_for(layer);
        if (settings_.layer_id_of(entity) != now) entity.layer = now;
        entities_.push_back(std::move(entity));
    }

    void add_layer(const ForeignLayer& layer) {
        if (layer_ids_.contains(&layer))
            return add_returned(returning_->tiles(layer, with_level_ids(layer.properties)), layer_ids_[&layer], layer);
        if (layer.has_cells) add_tiles(layer);
        PointLists behind_art;
        int order = 0;
        for (const ForeignObject& source : layer.objects) {
            const ForeignObject object = placed(source);
            if (returning_ && kind_meant(object)) {
                add_returned(returning_->entity(object), ids_[&source], layer);
            } else {
                add_object(object, ids_[&source], layer, order, behind_art);
            }
        }
        for (Entity& solid : solids_for(behind_art, true)) {
            solid.order = order;
            add(std::move(solid), unused_id("collision"), layer);
        }
    }

    void add_tiles(const ForeignLayer& layer) {
        Tiles tiles = layer.sheet;
        tiles.cell = layer.cell * scale_;
        tiles.opacity = layer.opacity;
        std::vector<TileFace> faces = layer.faces;
        std::vector<bool> solid;
        for (std::size_t i = 0; i < faces.size(); ++i) {
            const Solidity solidity = solidities_[solid_name_of(layer, layer.sources[i])];
            solid.push_back(solidity == Solidity::all || (solidity == Solidity::marked && !faces[i].collision.empty()));
            tiles.solid = tiles.solid || solid.back();
            if (faces[i].region && faces[i].image == tiles.image) faces[i].image.clear();
        }
        if (tiles.solid) {
            for (std::size_t i = 0; i < faces.size(); ++i) faces[i].solid = solid[i];
        }
        std::vector<PlacedTile> all = layer.tiles;
        std::ranges::stable_sort(all, {}, &PlacedTile::cell);
        if (all.size() > limits::tiles_in_layer)
            warnings_.push_back("The layer " + in_quotes(layer.name) +
                                " is split, since one holds at most 400,000 tiles.");
        for (std::size_t first = 0; first == 0 || first < all.size(); first += limits::tiles_in_layer) {
            const auto part = std::span(all).subspan(first, std::min(all.size() - first, limits::tiles_in_layer));
            tiles.map = TileMap(faces, {part.begin(), part.end()});
            add({.kind = tiles,
                 .position = to_hundredths(layer.corner * scale_ + origin_),
                 .name = layer.name,
                 .color = layer.tint},
                unused_id("tiles"), layer);
        }
    }

    /// In the level's coordinates, with the level's ids.
    ForeignObject placed(ForeignObject object) {
        object.corner = object.corner * scale_ + origin_;
        object.size *= scale_;
        object.text_size *= scale_;
        for (Vec2& point : object.points) point *= scale_;
        for (const Property& property : Properties(object.properties)) {
            if (!holds(property, ValueType::point)) continue;
            const Vec2 at = std::get<Vec2>(unpacked(property).value_or(PropertyValue{}).items.at(0)) * scale_;
            set_property(object.properties, {property.name + ".x", {}, at.x});
            set_property(object.properties, {property.name + ".y", {}, at.y});
        }
        object.properties = with_level_ids(std::move(object.properties));
        Box box = object.box().bounds();
        if (!object.face.collision.empty()) {
            for (const Points& ring : object.rings()) box.add(Box::of(ring));
        }
        const Box limit = Box::around({}, limits::coordinate);
        if (!limit.contains(box.min) || !limit.contains(box.max))
            throw Refusal(in_quotes(object.name.empty() ? "object " + object.id : object.name) +
                          " reaches past the limit of ±1,000,000 px. Choose a smaller scale.");
        return object;
    }

    /// Empty if it is left to the object's form.
    std::string chosen_kind(const ForeignObject& object, const ForeignLayer& layer) {
        const std::string& kind = kinds_[type_of(object, layer)];
        return kind == import_kinds.front() ? "" : kind;
    }

    bool becomes_ground(const ForeignObject& object, const ForeignLayer& layer) {
        const std::string kind = chosen_kind(object, layer);
        const Solidity solidity = object.type.empty() ? solidities_[layer.name] : Solidity::none;
        const bool is_solid_by_layer =
            solidity == Solidity::all || (solidity == Solidity::marked && is_marked_solid(object));
        const bool is_solid = kind.empty() ? is_solid_by_layer : kind == "solid";
        return is_solid && !object.rings().empty();
    }

    /// `order` counts the layer's objects, and `behind_art` gathers the ground that its pictures stand for.
    void add_object(const ForeignObject& object, const std::string& id, const ForeignLayer& layer, int& order,
                    PointLists& behind_art) {
        const bool is_ground = becomes_ground(object, layer);
        const bool is_picture = object.form == Form::picture;
        std::string kind = chosen_kind(object, layer);
        if (kind.empty() || kind == "solid") kind = kind_by_form(object.form);
        if (kind == "spawn" && has_spawn_) kind = "marker";
        if (kind == "spawn") has_spawn_ = true;

        std::vector<Entity> made;
        if (is_ground && is_picture) std::ranges::move(object.rings(), std::back_inserter(behind_art));
        if (is_ground && !is_picture) made = solids_for(object.rings(), has_art_ || layer.opacity == 0);
        if (made.empty()) made = {entity_for(object, kind, settings_.player)};
        made.front().name = object.name;
        made.front().properties = object.properties;
        const bool type_is_lost = !object.type.empty() && lower_case(object.type) != kind && kind != "marker";
        if (type_is_lost && !property_named(object.properties, "type"))
            set_property(made.front().properties, {"type", {}, object.type});

        const bool picture_is_lost = is_picture && image_of(made.front()).empty() && kind != "decor";
        if (picture_is_lost && can_keep_picture(kind)) {
            made.push_back(entity_for(object, "decor", settings_.player));
        } else if (picture_is_lost) {
            dropped_.add("The picture of " + in_quotes(type_of(object, layer)) + ", which became a " + kind +
                         " with our own look");
        }
        ++order;
        for (Entity& entity : made) {
            if (auto* decor = entity.as<Decor>()) {
                decor->opacity = object.opacity * layer.opacity;
                entity.color = layer.tint;
            }
            entity.order = has_art_ ? order : 0;
            const std::string own_id = &entity == made.data() ? id : unused_id(id);
            add(std::move(entity), own_id, layer);
        }
    }

    void add_rooms() {
        for (const ForeignObject& source : rooms_) {
            const ForeignObject room = placed(source);
            const Vec2 size{std::max(room.size.x, 1.0), std::max(room.size.y, 1.0)};
            entities_.push_back({.id = unused_id(room.id.empty() ? "room" : room.id),
                                 .kind = Room{to_hundredths(size)},
                                 .position = to_hundredths(room.corner + size / 2),
                                 .name = room.name,
                                 .properties = room.properties});
            if (first_room_.empty()) first_room_ = {room.corner, room.corner + size};
        }
        if (first_room_.empty()) first_room_ = room_of_empty_map;
    }

    /// An edit in Tiled may have removed what another thing names.
    void drop_loose_references(Level& level) {
        const EntityList entities = level.entities();
        const Rewrite kept = [&](const std::string& id) { return entities.find(id) ? id : ""; };
        level.set(with_references(level.settings(), kept));
        // A wire that has lost a side stays, so that it is listed as a problem.
        for (const Entity& old : entities) {
            Entity entity = with_references(old, kept);
            if (auto* pad = entity.as<Pad>(); pad && pad->target.empty() && pad->mode == PadMode::teleport)
                pad->mode = PadMode::bounce;
            if (entity != old) level.put(std::move(entity));
        }
    }

    /// Puts the spawn where the player can stand, and adds it, and a floor, if need be.
    void settle_spawn(Level& level) {
        const auto given = std::find_if(level.entities().begin(), level.entities().end(),
                                        [](const Entity& e) { return e.is<Spawn>(); });
        const std::optional<Vec2> near = has_spawn_ ? std::optional(given->position) : std::nullopt;
        Entity spawn = has_spawn_ ? *given : Entity{unused_id("start"), Spawn{}};
        for (const Problem& problem : check_level(level)) {
            if (problem.code == "out_of_range") throw Refusal("it does not fit in a level: " + describe(problem));
        }
        std::optional<Vec2> place =
            free_ground(level, near ? Box::around(*near, spawn_search_reach) : first_room_, near);
        if (!place) place = free_ground(level, bounds_without_art(level).grown(spawn_search_margin), near);
        if (!place || std::ranges::none_of(level.entities(), is_terrain)) {
            const Box floor{{first_room_.min.x, first_room_.max.y - added_floor_thickness}, first_room_.max};
            level.put({.id = unused_id("floor"),
                       .kind = Solid{TurnedBox{{}, floor.size() / 2}.outline()},
                       .position = floor.centre()});
            warnings_.emplace_back("Nothing that is solid has room to stand on, so a floor was added.");
            if (!place) place = Vec2{floor.centre().x, floor.min.y - settings_.player.height / 2 - 1};
        }
        spawn.position = *place;
        level.put(std::move(spawn));
    }

    ForeignMap map_;
    std::vector<ForeignObject> rooms_;
    double scale_;
    Vec2 origin_;
    Notes dropped_;
    Names warnings_;
    std::optional<Returning> returning_;
    std::map<std::string, Solidity> solidities_;
    std::map<std::string, std::string> kinds_;

    std::set<std::string> taken_ids_;
    std::set<std::string> returned_;  ///< These have their wires already, and references that are only the game's.
    std::map<std::string, int> repeats_;
    std::map<const ForeignObject*, std::string> ids_;
    std::map<const ForeignLayer*, std::string> layer_ids_;
    std::map<std::string, std::string> by_foreign_id_;
    std::map<std::size_t, std::string> places_;  ///< The id of our layer for each place among theirs.

    Settings settings_;
    std::vector<Entity> entities_;
    Box first_room_;
    bool has_art_ = false;
    bool has_spawn_ = false;
};

}  // namespace

Result<Imported> build_level(const ForeignGame& game, const ImportChoices& choices) {
    try {
        Imported imported = LevelBuilder(game, choices).build();
        std::set<std::string> faults;
        for (const Problem& problem : check_level(imported.level, probe_image)) {
            if (problem.severity == Severity::error) faults.insert(describe(problem));
            if (problem.code == "not_wired" && !is_own_export(game) &&
                imported.level.entities().find(*problem.entity)->is<Door>())
                faults.insert(
                    "No button refers to some doors, so they stay shut. Wire them, or import them as markers.");
            if (problem.code.ends_with("_image") || problem.code == "missing_file") faults.insert(problem.message);
        }
        for (const std::string& line : faults) imported.warnings.push_back(line);
        return imported;
    } catch (const Refusal& refusal) {
        return fail(game.path + ": " + refusal.what());
    }
}

}  // namespace apsis
