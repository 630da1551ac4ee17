#include <fmt/core.h>
#include <algorithm>
#include <set>
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/check/check.h"
#include "core/image/image.h"
#include "core/level/geometry.h"
#include "core/level/links.h"
#include "editor/convert/maps/import.h"
#include "editor/convert/maps/object_kinds.h"
#include "editor/convert/maps/returning.h"

namespace apsis {
namespace {

class LevelBuilder {
public:
    LevelBuilder(const ForeignMap& map, const ImportChoices& choices)
        : map_(map), scale_(choices.scale), dropped_(map.dropped) {
        for (const SolidChoice& choice : choices.solids) solidities_[choice.name] = choice.solidity;
        for (const KindChoice& choice : choices.kinds) kinds_[choice.type] = choice.kind;
        if (is_own_export(map)) {
            origin_ = returning_.emplace(map, dropped_).origin();
            scale_ = 1;
        }
    }

    Imported build() {
        give_ids();
        start_settings();
        for (const ForeignLayer& layer : map_.layers) {
            if (!returning_ || (!is_preview(layer) && !returning_->is_stacked(layer))) add_layer(layer);
        }
        if (!returning_) add_rooms();
        wire_references(entities_, returned_, [&](const std::string& id) { return unused_id(id); });
        Level level(settings_, std::move(entities_));
        drop_loose_references(level);
        if (!returning_) settle_spawn(level);
        return {level, dropped_.lines(), warnings_};
    }

private:
    using Form = ForeignObject::Form;

    std::string unused_id(const std::string& wanted) {
        std::string id = wanted;
        while (!taken_ids_.insert(id).second) id = fmt::format("{}-{}", wanted, ++repeats_[wanted] + 1);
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
        std::ranges::stable_sort(
            objects, {}, [](const ForeignObject* o) { return std::pair(o->id.size(), std::string_view(o->id)); });
        for (const ForeignObject* object : objects) {
            std::string id = returning_ ? Returning::id_in(object->properties) : "";
            if (id.empty()) id = object->id.size() > 10 ? object->id : "object" + object->id;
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
                     .gravity = {0, 1500},
                     .properties = with_level_ids(map_.properties),
                     .folder = paths::parent(map_.path)};
        // The player fits through a gap of one cell, or of two where they are small.
        for (const ForeignLayer& layer : map_.layers) {
            if (layer.tiles.empty()) continue;
            settings_.player.height = 28;
            settings_.player.radius =
                std::clamp(std::floor(layer.cell.x * scale_ * 0.45), 4.0, settings_.player.radius);
        }
    }

    std::string layer_id_for(const ForeignLayer& layer) {
        std::string carried = text_property(layer.properties, tag::layer);
        if (returning_ && is_own(layer) &&
            (carried.empty() || std::ranges::count(settings_.layers, carried, &Layer::id) > 0))
            return carried;
        const auto [entry, is_new] = places_.try_emplace(layer.place);
        if (!is_new) return entry->second;
        if (returning_ && settings_.layers.empty()) settings_.layers.push_back({"main", "Main"});
        for (std::size_t n = settings_.layers.size() + 1;
             entry->second.empty() || std::ranges::count(settings_.layers, entry->second, &Layer::id) > 0; ++n)
            entry->second = fmt::format("layer{}", n);
        settings_.layers.push_back({entry->second, layer.name, layer.parallax, with_level_ids(layer.properties)});
        return entry->second;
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
        for (std::size_t i = 0; i < faces.size() && tiles.solid; ++i) faces[i].solid = solid[i];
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

    ForeignObject placed(ForeignObject object) {
        object.corner = object.corner * scale_ + origin_;
        object.size *= scale_;
        object.text_size *= scale_;
        for (Vec2& point : object.points) point *= scale_;
        for (auto& [name, at] : object.places) {
            at = to_hundredths(at * scale_);
            put_property(object.properties, {name + ".x", {}, at.x});
            put_property(object.properties, {name + ".y", {}, at.y});
        }
        object.properties = with_level_ids(std::move(object.properties));
        Box box = object.box().bounds();
        for (const Points& ring : object.face.collision.empty() ? PointLists{} : object.rings()) box.add(Box::of(ring));
        if (const Box limit = Box::around({}, limits::coordinate); !limit.contains(box.min) || !limit.contains(box.max))
            throw Refusal(in_quotes(object.name.empty() ? "object " + object.id : object.name) +
                          " reaches past the limit of ±1,000,000 px. Choose a smaller scale.");
        return object;
    }

    void add_object(const ForeignObject& object, const std::string& id, const ForeignLayer& layer, int& order,
                    PointLists& behind_art) {
        std::string kind = kinds_[type_of(object, layer)];
        const Solidity solidity = object.type.empty() ? solidities_[layer.name] : Solidity::none;
        const bool is_automatic = kind.empty() || kind == import_kinds.front();
        const bool is_ground =
            (kind == "solid" || (is_automatic && (solidity == Solidity::all ||
                                                  (solidity == Solidity::marked && is_marked_solid(object))))) &&
            !object.rings().empty();
        const bool is_picture = object.form == Form::picture;
        if (kind == "spawn" && std::exchange(has_spawn_, true)) kind = "marker";
        if (is_automatic || kind == "solid")
            kind = is_picture ? "decor" : object.form == Form::text ? "sign" : "marker";

        std::vector<Entity> made = is_ground && !is_picture ? solids_for(object.rings(), has_art_ || layer.opacity == 0)
                                                            : std::vector<Entity>{};
        if (made.empty()) made = {entity_for(object, kind, settings_.player)};
        if (is_ground && is_picture) std::ranges::move(object.rings(), std::back_inserter(behind_art));
        made.front().name = object.name;
        made.front().properties = object.properties;
        if (!object.type.empty() && lower_case(object.type) != kind && kind != "marker" &&
            !find_property(object.properties, "type"))
            put_property(made.front().properties, {"type", {}, object.type});
        if (is_picture && image_of(made.front()).empty() && kind != "decor") {
            const bool stays =
                kind == "goal" || kind == "checkpoint" || kind == "hazard" || kind == "marker" || kind == "trigger";
            if (stays) made.push_back(entity_for(object, "decor", settings_.player));
            if (!stays)
                dropped_.add("The picture of " + in_quotes(type_of(object, layer)) + ", which became a " + kind +
                             " with our own look");
        }
        ++order;
        for (Entity& entity : made) {
            if (auto* decor = entity.as<Decor>()) {
                decor->opacity = object.visible ? layer.opacity : 0;
                entity.color = layer.tint;
            }
            entity.order = has_art_ ? order : 0;
            const std::string own_id = &entity == made.data() ? id : unused_id(id);
            add(std::move(entity), own_id, layer);
        }
    }

    void add_rooms() {
        for (const ForeignObject& source : map_.rooms) {
            const ForeignObject room = placed(source);
            const Vec2 size{std::max(room.size.x, 1.0), std::max(room.size.y, 1.0)};
            entities_.push_back({.id = unused_id(room.id.empty() ? "room" : room.id),
                                 .kind = Room{to_hundredths(size)},
                                 .position = to_hundredths(room.corner + size / 2),
                                 .name = room.name,
                                 .properties = room.properties});
            if (first_room_.empty()) first_room_ = {room.corner, room.corner + size};
        }
        if (first_room_.empty()) first_room_ = {{}, {960, 540}};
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

    void settle_spawn(Level& level) {
        const auto given = std::find_if(level.entities().begin(), level.entities().end(),
                                        [](const Entity& e) { return e.is<Spawn>(); });
        const std::optional<Vec2> near = has_spawn_ ? std::optional(given->position) : std::nullopt;
        Entity spawn = has_spawn_ ? *given : Entity{unused_id("start"), Spawn{}};
        if (const Problems problems = check_level(level);
            std::ranges::count(problems, "out_of_range", &Problem::code) > 0)
            throw Refusal("it does not fit in a level: " +
                          describe(*std::ranges::find(problems, "out_of_range", &Problem::code)));
        std::optional<Vec2> place = free_ground(level, near ? Box::around(*near, 2000) : first_room_, near);
        if (!place) place = free_ground(level, bounds_without_art(level).grown(100), near);
        if (!place || std::ranges::none_of(level.entities(), is_terrain)) {
            const Box floor{{first_room_.min.x, first_room_.max.y - 16}, first_room_.max};
            level.put({.id = unused_id("floor"),
                       .kind = Solid{TurnedBox{{}, floor.size() / 2}.outline()},
                       .position = floor.centre()});
            warnings_.emplace_back("Nothing that is solid has room to stand on, so a floor was added.");
            if (!place) place = Vec2{floor.centre().x, floor.min.y - settings_.player.height / 2 - 1};
        }
        spawn.position = *place;
        level.put(std::move(spawn));
    }

    const ForeignMap& map_;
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
    std::map<std::size_t, std::string> places_;

    Settings settings_;
    std::vector<Entity> entities_;
    Box first_room_;
    bool has_art_ = false;
    bool has_spawn_ = false;
};

}  // namespace

Result<Imported> build_level(const ForeignMap& map, const ImportChoices& choices) {
    try {
        Imported imported = LevelBuilder(map, choices).build();
        std::set<std::string> faults;
        for (const Problem& problem : check_level(imported.level, probe_image)) {
            if (problem.severity == Severity::error) faults.insert(describe(problem));
            if (problem.code == "not_wired" && !is_own_export(map) &&
                imported.level.entities().find(*problem.entity)->is<Door>())
                faults.insert(
                    "No button refers to some doors, so they stay shut. Wire them, or import them as markers.");
            if (problem.code.ends_with("_image") || problem.code == "missing_file") faults.insert(problem.message);
        }
        for (const std::string& line : faults) imported.warnings.push_back(line);
        return imported;
    } catch (const Refusal& refusal) {
        return fail(map.path + ": " + refusal.what());
    }
}

}  // namespace apsis
