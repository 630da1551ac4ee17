// Sorts a level's entities into a CompiledLevel's lists.

#include <algorithm>
#include <set>

#include <map>
#include "core/level/geometry.h"
#include "core/level/level_bounds.h"
#include "core/level/tile_collision.h"
#include "core/sim/compiled_level.h"
#include "core/sim/props/prop_terrain.h"
#include "core/sim/surfaces/ladders.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

void add_part(CompiledLevel& compiled, const Entity& entity) {
    const Pose pose = entity.pose();
    const TurnedBox box = box_of(entity).value_or(TurnedBox{pose});
    const FrameIndex frame = compiled.frame_tree.frame_of(entity);
    const auto add_slider = [&](Vec2 stroke, double speed) -> Slider& {
        return compiled.sliders.emplace_back(
            Slider{.entity = &entity, .rest = box, .stroke = stroke, .speed = speed, .frame = frame});
    };
    const auto add_switch = [&](SliderIndex slider, SwitchMode mode, double time) {
        compiled.switches.push_back({.entity = &entity,
                                     .slider = slider,
                                     .mode = mode,
                                     .hold_ticks = ticks_in(time),
                                     .area = box,
                                     .frame = frame});
    };
    if (const auto* button = entity.as<Button>()) {
        add_switch(static_cast<SliderIndex>(compiled.sliders.size()), button->mode, button->time);
        add_slider(pose.up() * -button->travel, button->speed());
    } else if (const auto* door = entity.as<Door>()) {
        add_slider(rotated(door->slide, pose.turn), door->speed);
    } else if (const auto* platform = entity.as<Platform>()) {
        Slider& slider = add_slider({}, platform->speed);
        slider.route = route_of(entity, *platform);
        slider.one_way = platform->one_way;
    } else if (const auto* trigger = entity.as<Trigger>()) {
        add_switch(fixed_ground, trigger->mode, trigger->time);
    } else if (const auto* ball = entity.as<Ball>()) {
        compiled.props.push_back({&entity, {ball->radius, ball->radius}, true});
    } else if (entity.is<Crate>()) {
        compiled.props.push_back({&entity, box.half});
    } else if (const auto* enemy = entity.as<Enemy>()) {
        compiled.enemies.push_back(
            {&entity, Gait(enemy->radius, 2 * enemy->radius, compiled.player.max_slope, compiled.player.step_height)});
    } else if (entity.is<Pad>()) {
        compiled.pads.push_back({&entity, box, frame});
    } else if (entity.is<Ladder>()) {
        compiled.ladders.push_back({&entity, box, frame});
    } else if (const auto* tiles = entity.as<Tiles>()) {
        for (const TurnedBox& tile : ladder_boxes(entity, *tiles)) compiled.ladders.push_back({&entity, tile, frame});
    } else if (entity.is<Water>()) {
        compiled.waters.push_back({&entity, box, frame});
    } else if (entity.is<CameraZone>()) {
        compiled.camera_zones.push_back({&entity, box, frame});
    } else if (entity.is<Room>()) {
        compiled.rooms.push_back({&entity, box, frame});
    } else if (const auto* pickup = entity.as<Pickup>()) {
        ++compiled.pickups;
        compiled.landmarks.push_back({&entity, {{entity.position}, {pickup->radius, pickup->radius}}, frame});
    } else if (const auto* goal = entity.as<Goal>()) {
        compiled.goal_needs_pickups = compiled.goal_needs_pickups || goal->needs_pickups;
        compiled.landmarks.push_back({&entity, box, frame});
    } else if (entity.is<Checkpoint>() || entity.is<Hazard>()) {
        compiled.landmarks.push_back({&entity, box, frame});
    }
}

/// Makes a switch of each pickup and enemy that a wire starts at.
void add_keys(CompiledLevel& compiled) {
    std::set<std::string> givers;
    for (const Entity* wire : compiled.level.entities().of(kinds_of<Wire>))
        givers.insert(wire->as<Wire>()->from.begin(), wire->as<Wire>()->from.end());
    for (const std::string& id : givers) {
        const Entity* entity = compiled.level.entities().find(id);
        if (!entity || !(entity->is<Pickup>() || entity->is<Enemy>())) continue;
        const double radius = *radius_of(*entity);
        compiled.switches.push_back({.entity = entity,
                                     .mode = SwitchMode::once,
                                     .area = {{entity->position}, {radius, radius}},
                                     .landmark = index_of(compiled.landmarks, id),
                                     .enemy = index_of(compiled.enemies, id),
                                     .frame = compiled.frame_tree.frame_of(*entity)});
    }
    std::ranges::stable_sort(compiled.switches, {},
                             [](const Switch& each) -> const std::string& { return each.entity->id; });
}

Circuit compile_wire(const CompiledLevel& compiled, const Entity& entity, const Wire& wire) {
    Circuit circuit{.entity = &entity, .delay_ticks = ticks_in(wire.delay)};
    const auto keep = [](std::vector<int>& list, int index) {
        if (index >= 0) list.push_back(index);
    };
    for (const std::string& id : wire.from) keep(circuit.switches, index_of(compiled.switches, id));
    for (const std::string& id : wire.to) {
        keep(circuit.sliders, index_of(compiled.sliders, id));
        keep(circuit.pads, index_of(compiled.pads, id));
        keep(circuit.movers, index_of(compiled.switched_movers, id));
        keep(circuit.sources, compiled.gravity.find(id));
    }
    return circuit;
}

/// Whether both lists are of the same entities, and none is carried, so that one index serves both.
template <class Part>
bool stand_alike(const std::vector<Part>& parts, const std::vector<Part>& others) {
    return std::ranges::equal(parts, others, [](const Part& a, const Part& b) {
        return a.entity == b.entity && a.frame == no_frame && b.frame == no_frame;
    });
}

CarriedIndex index_over(const std::vector<Landmark>& landmarks, const CompiledLevel& compiled) {
    std::vector<CarriedIndex::Item> items;
    items.reserve(landmarks.size());
    for (const Landmark& landmark : landmarks) items.push_back({landmark.rest.bounds(), landmark.frame});
    return {items, compiled.frame_tree};
}

CarriedIndex index_over(const std::vector<Slider>& sliders, const CompiledLevel& compiled) {
    std::vector<CarriedIndex::Item> items;
    for (const Slider& slider : sliders) {
        Box travel = travel_bounds(*slider.entity, compiled.level.settings());
        travel.add(slider.box(slider.stroke, {}).bounds());
        items.push_back({travel, slider.frame});
    }
    return {items, compiled.frame_tree};
}

void add_switched_movers(CompiledLevel& compiled, const Names& clocked_movers) {
    std::set<std::string> targets;
    for (const Entity* wire : compiled.level.entities().of(kinds_of<Wire>))
        targets.insert(wire->as<Wire>()->to.begin(), wire->as<Wire>()->to.end());
    for (const Entity* mover : compiled.level.entities().of(kinds_of<Mover>)) {
        const Timetable& timetable = compiled.frame_tree.frames()[compiled.frame_tree.frame_of(*mover)].timetable;
        if (timetable.shuttles()) {
            const double ticks = std::ceil(timetable.seconds() * ticks_per_second - time_noise);
            compiled.switched_movers.push_back(
                {mover, static_cast<int>(std::min<double>(ticks, std::numeric_limits<int>::max()))});
        } else if (targets.contains(mover->id)) {
            compiled.switched_movers.push_back({mover});
        } else if (std::ranges::count(clocked_movers, mover->id) > 0) {
            compiled.switched_movers.push_back({.entity = mover, .runs_unwired = true});
        }
    }
}

FrameDrive drive_of(const CompiledLevel& compiled, const Frame& frame) {
    const Entity& entity = *frame.entity;
    if (frame.sort == Frame::Sort::mover) return {.switched_mover = index_of(compiled.switched_movers, entity.id)};
    if (frame.sort == Frame::Sort::slider) return {.slider = index_of(compiled.sliders, entity.id)};
    if (frame.sort == Frame::Sort::gondola) return {};
    if (!entity.is<Enemy>()) return {.prop = index_of(compiled.props, entity.id), .rest_turn = entity.pose().turn};
    const Vec2 up = normalized(-compiled.gravity.at(entity.position).source_pull, entity.pose().up());
    return {.enemy = index_of(compiled.enemies, entity.id), .rest_turn = right_of(up)};
}

/// Gives each solid and platform that crumbles its place among the ledges.
void add_ledges(CompiledLevel& compiled) {
    const Settings& settings = compiled.level.settings();
    std::vector<CarriedIndex::Item> items;
    for (const Entity* entity : compiled.level.entities().of(kinds_of<Solid, Platform>)) {
        if (!crumbles(*entity)) continue;
        const Crumbling& crumbling = *crumbling_of(*entity);
        Ledge ledge{entity, ticks_in(*crumbling.crumble_after)};
        ledge.frame = compiled.frame_tree.frame_of(*entity);
        if (crumbling.returns_after) ledge.return_ticks = ticks_in(*crumbling.returns_after);
        if (entity->is<Platform>()) {
            ledge.slider = index_of(compiled.sliders, entity->id);
        } else {
            GroundEdges edges(settings, compiled.materials, ledge.frame);
            edges.add(*entity, static_cast<LedgeIndex>(compiled.ledges.size()));
            ledge.ground = Terrain(edges.take());
        }
        items.push_back({travel_bounds(*entity, settings), ledge.frame});
        compiled.ledges.push_back(std::move(ledge));
    }
    compiled.ledge_index = CarriedIndex(items, compiled.frame_tree);
}

void give_platforms_materials(CompiledLevel& compiled) {
    for (Slider& slider : compiled.sliders) {
        const auto* platform = slider.entity->as<Platform>();
        if (!platform) continue;
        slider.ledge = index_of(compiled.ledges, slider.entity->id);
        slider.material = add_material(compiled.materials, {slider.entity, platform->surface, slider.ledge});
    }
}

/// What one frame's ground is made of, or the fixed ground.
struct GroundSources {
    std::vector<const Entity*> entities;
    std::vector<Edge> ladder_tops;
};

std::shared_ptr<const PropTerrain> prop_terrain_of(const CompiledLevel& compiled, FrameIndex frame,
                                                   const GroundSources& sources) {
    if (compiled.props.empty()) return nullptr;
    return std::make_shared<const PropTerrain>(sources.entities, compiled.level.settings(), frame);
}

CarriedGround compile_ground(CompiledLevel& compiled, FrameIndex frame, const GroundSources& sources) {
    const Settings& settings = compiled.level.settings();
    GroundEdges ground(settings, compiled.materials, frame);
    GroundEdges deadly(settings, compiled.materials, frame);
    for (const Entity* entity : sources.entities) {
        if (is_terrain(*entity) && !crumbles(*entity)) ground.add(*entity);
        const auto* tiles = entity->as<Tiles>();
        const PointLists rings = tiles ? deadly_rings(*entity, *tiles) : PointLists{};
        if (!rings.empty()) deadly.add_rings(rings, {entity, {.deadly = true}});
    }
    for (const Edge& top : sources.ladder_tops) ground.add(top);
    return {frame, Terrain(ground.take()), Terrain(deadly.take()), prop_terrain_of(compiled, frame, sources)};
}

/// `earlier` may be null.
void add_fixed_ground(CompiledLevel& compiled, const GroundSources& sources, const CompiledLevel* earlier) {
    // Gravity says which side of a ladder is its top.
    constexpr KindSet makers = terrain_kinds | source_kinds | kinds_of<Ladder>;
    CarriedGround fixed;
    if (earlier && EntityList::same(earlier->level.entities(), compiled.level.entities(), makers)) {
        fixed = {no_frame, earlier->terrain, earlier->deadly_tiles, prop_terrain_of(compiled, no_frame, sources)};
        compiled.materials.assign(earlier->materials.begin(), earlier->materials.begin() + earlier->fixed_materials);
        for (Material& material : compiled.materials)
            material.entity = compiled.level.entities().find(material.entity->id);
    } else {
        fixed = compile_ground(compiled, no_frame, sources);
    }
    compiled.terrain = std::move(fixed.terrain);
    compiled.deadly_tiles = std::move(fixed.deadly_tiles);
    compiled.prop_terrain = std::move(fixed.prop_terrain);
    compiled.fixed_materials = static_cast<int>(compiled.materials.size());
}

/// The ladders must be indexed already.
void add_terrain(CompiledLevel& compiled, const CompiledLevel* earlier) {
    std::map<FrameIndex, GroundSources> by_frame;
    for (const Entity* entity : compiled.level.entities().of(terrain_kinds))
        by_frame[compiled.frame_tree.frame_of(*entity)].entities.push_back(entity);
    for (const Landmark& ladder : compiled.ladders) {
        const std::optional<Edge> top = top_of_ladder(compiled, ladder);
        if (top) by_frame[top->frame].ladder_tops.push_back(*top);
    }

    add_fixed_ground(compiled, by_frame[no_frame], earlier);
    by_frame.erase(no_frame);

    std::vector<CarriedIndex::Item> items;
    for (const auto& [frame, sources] : by_frame) {
        const CarriedGround& ground = compiled.carried_ground.emplace_back(compile_ground(compiled, frame, sources));
        Box box = ground.terrain.bounds();
        box.add(ground.deadly_tiles.bounds());
        for (const Entity* entity : sources.entities) {
            if (crumbles(*entity)) box.add(bounds_of(*entity, compiled.level.settings()));
        }
        items.push_back({box, frame});
    }
    compiled.carried_ground_index = CarriedIndex(items, compiled.frame_tree);
}

void sum_up_materials(CompiledLevel& compiled) {
    for (const Material& material : compiled.materials) {
        compiled.has_deadly_ground = compiled.has_deadly_ground || material.surface.deadly;
        compiled.fastest_conveyor = std::max(compiled.fastest_conveyor, std::abs(material.surface.conveyor));
    }
}

/// The level, its frames and its gravity are set already. `earlier` may be null.
void add_all_parts(CompiledLevel& compiled, const CompiledLevel* earlier, const Names& clocked_movers) {
    compiled.retune(compiled.level.settings().player);
    const EntityList& entities = compiled.level.entities();
    if (const Entity* first_spawn = entities.first_of(kinds_of<Spawn>)) {
        const Pose pose = first_spawn->pose();
        compiled.spawn = {pose.position, rotated(first_spawn->as<Spawn>()->velocity, pose.turn), pose.up()};
        compiled.spawn_frame = compiled.frame_tree.frame_of(*first_spawn);
    }
    const KindSet part_kinds = ~(terrain_kinds | kinds_of<Decor, Sign, Marker>) | kinds_of<Tiles>;
    for (const Entity* entity : entities.of(part_kinds)) add_part(compiled, *entity);
    add_keys(compiled);
    add_switched_movers(compiled, clocked_movers);
    for (const Entity* wire : entities.of(kinds_of<Wire>))
        compiled.circuits.push_back(compile_wire(compiled, *wire, *wire->as<Wire>()));

    for (const Frame& frame : compiled.frame_tree.frames()) compiled.frame_drives.push_back(drive_of(compiled, frame));
    compiled.has_loose_frames = std::ranges::any_of(compiled.frame_tree.frames(), &Frame::is_loose);

    const auto add_index = [&](auto list, CarriedIndex CompiledLevel::*index) {
        const bool is_as_before = earlier && stand_alike(earlier->*list, compiled.*list);
        compiled.*index = is_as_before ? earlier->*index : index_over(compiled.*list, compiled);
    };
    add_index(&CompiledLevel::sliders, &CompiledLevel::slider_index);
    add_index(&CompiledLevel::landmarks, &CompiledLevel::landmark_index);
    add_index(&CompiledLevel::pads, &CompiledLevel::pad_index);
    add_index(&CompiledLevel::rooms, &CompiledLevel::room_index);
    add_index(&CompiledLevel::camera_zones, &CompiledLevel::camera_zone_index);
    add_index(&CompiledLevel::ladders, &CompiledLevel::ladder_index);
    add_index(&CompiledLevel::waters, &CompiledLevel::water_index);

    add_terrain(compiled, earlier);
    add_ledges(compiled);
    give_platforms_materials(compiled);
    sum_up_materials(compiled);
}

}  // namespace

CompiledLevel::CompiledLevel(Level source)
    : level(std::move(source)), bounds(death_bounds(level)), frame_tree(level), gravity(level, frame_tree) {
    add_all_parts(*this, nullptr, {});
}

CompiledLevel::CompiledLevel(Level source, const CompiledLevel& earlier, const Names& clocked_movers)
    : level(std::move(source)), bounds(earlier.bounds), frame_tree(level), gravity(level, frame_tree) {
    add_all_parts(*this, &earlier, clocked_movers);
}

}  // namespace apsis
