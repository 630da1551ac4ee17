// Sorts a level's entities into a CompiledLevel's lists.

#include <algorithm>
#include <set>

#include "core/level/geometry.h"
#include "core/level/tile_collision.h"
#include "core/sim/compiled_level.h"
#include "core/sim/props/prop_terrain.h"
#include "core/sim/surfaces/ladders.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// Quick enough to feel instant, and slow enough to be seen.
constexpr double button_stroke_seconds = 0.1;

void add_part(CompiledLevel& compiled, const Entity& entity) {
    const Pose pose = entity.pose();
    const TurnedBox box = box_of(entity).value_or(TurnedBox{pose});
    if (const auto* button = entity.as<Button>()) {
        compiled.switches.push_back(
            {&entity, static_cast<SliderIndex>(compiled.sliders.size()), button->mode, ticks_in(button->time), box});
        compiled.sliders.push_back({&entity, box, pose.up() * -button->travel, button->travel / button_stroke_seconds});
    } else if (const auto* door = entity.as<Door>()) {
        compiled.sliders.push_back({&entity, box, rotated(door->slide, pose.turn), door->speed});
    } else if (const auto* platform = entity.as<Platform>()) {
        compiled.sliders.push_back({&entity, box, {}, platform->speed, route_of(entity, *platform), platform->one_way});
    } else if (const auto* trigger = entity.as<Trigger>()) {
        compiled.switches.push_back({&entity, fixed_ground, trigger->mode, ticks_in(trigger->time), box});
    } else if (const auto* ball = entity.as<Ball>()) {
        compiled.props.push_back({&entity, {ball->radius, ball->radius}, true});
    } else if (entity.is<Crate>()) {
        compiled.props.push_back({&entity, box.half});
    } else if (const auto* enemy = entity.as<Enemy>()) {
        compiled.enemies.push_back(
            {&entity, Gait(enemy->radius, 2 * enemy->radius, compiled.player.max_slope, compiled.player.step_height)});
    } else if (entity.is<Pad>()) {
        compiled.pads.push_back({&entity, box});
    } else if (entity.is<Ladder>()) {
        compiled.ladders.push_back({&entity, box});
    } else if (const auto* tiles = entity.as<Tiles>()) {
        for (const TurnedBox& tile : ladder_boxes(entity, *tiles)) compiled.ladders.push_back({&entity, tile});
    } else if (entity.is<Water>()) {
        compiled.waters.push_back({&entity, box});
    } else if (entity.is<CameraZone>()) {
        compiled.camera_zones.push_back({&entity, box});
    } else if (entity.is<Room>()) {
        compiled.rooms.push_back({&entity, box});
    } else if (const auto* pickup = entity.as<Pickup>()) {
        ++compiled.pickups;
        compiled.landmarks.push_back({&entity, {{entity.position}, {pickup->radius, pickup->radius}}});
    } else if (const auto* goal = entity.as<Goal>()) {
        compiled.goal_needs_pickups = compiled.goal_needs_pickups || goal->needs_pickups;
        compiled.landmarks.push_back({&entity, box});
    } else if (entity.is<Checkpoint>() || entity.is<Hazard>()) {
        compiled.landmarks.push_back({&entity, box});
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
                                     .enemy = index_of(compiled.enemies, id)});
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
        keep(circuit.sources, compiled.gravity.find(id));
    }
    return circuit;
}

BoxTree index_over(const std::vector<Landmark>& landmarks) {
    std::vector<Box> boxes;
    boxes.reserve(landmarks.size());
    for (const Landmark& landmark : landmarks) boxes.push_back(landmark.box.bounds());
    return BoxTree(boxes);
}

/// Gives each solid and platform that crumbles its place among the ledges.
void add_ledges(CompiledLevel& compiled) {
    const Settings& settings = compiled.level.settings();
    std::vector<Box> boxes;
    for (const Entity* entity : compiled.level.entities().of(kinds_of<Solid, Platform>)) {
        if (!crumbles(*entity)) continue;
        const Crumbling& crumbling = *crumbling_of(*entity);
        Ledge ledge{entity, ticks_in(*crumbling.crumble_after)};
        if (crumbling.returns_after) ledge.return_ticks = ticks_in(*crumbling.returns_after);
        if (entity->is<Platform>()) {
            ledge.slider = index_of(compiled.sliders, entity->id);
        } else {
            GroundEdges edges(settings, compiled.materials);
            edges.add(*entity, static_cast<LedgeIndex>(compiled.ledges.size()));
            ledge.ground = Terrain(edges.take());
        }
        compiled.ledges.push_back(std::move(ledge));
        boxes.push_back(travel_bounds(*entity, settings));
    }
    compiled.ledge_index = BoxTree(boxes);
}

void give_platforms_materials(CompiledLevel& compiled) {
    for (Slider& slider : compiled.sliders) {
        const auto* platform = slider.entity->as<Platform>();
        if (!platform) continue;
        slider.ledge = index_of(compiled.ledges, slider.entity->id);
        slider.material = add_material(compiled.materials, {slider.entity, platform->surface, slider.ledge});
    }
}

/// The ladders must be indexed already.
void add_terrain(CompiledLevel& compiled) {
    const Settings& settings = compiled.level.settings();
    GroundEdges ground(settings, compiled.materials);
    GroundEdges deadly(settings, compiled.materials);
    for (const Entity* entity : compiled.level.entities().of(terrain_kinds)) {
        if (is_terrain(*entity) && !crumbles(*entity)) ground.add(*entity);
        const auto* tiles = entity->as<Tiles>();
        const PointLists rings = tiles ? deadly_rings(*entity, *tiles) : PointLists{};
        if (!rings.empty()) deadly.add_rings(rings, {entity, {.deadly = true}});
    }
    for (const Edge& top : ladder_tops(compiled)) ground.add(top);
    compiled.terrain = Terrain(ground.take());
    compiled.deadly_tiles = Terrain(deadly.take());
}

void sum_up_materials(CompiledLevel& compiled) {
    for (const Material& material : compiled.materials) {
        compiled.has_deadly_ground = compiled.has_deadly_ground || material.surface.deadly;
        compiled.fastest_conveyor = std::max(compiled.fastest_conveyor, std::abs(material.surface.conveyor));
    }
}

}  // namespace

CompiledLevel::CompiledLevel(Level source) : level(std::move(source)), bounds(death_bounds(level)), gravity(level) {
    retune(level.settings().player);
    const EntityList& entities = level.entities();
    if (const Entity* first_spawn = entities.first_of(kinds_of<Spawn>)) {
        const Pose pose = first_spawn->pose();
        spawn = {pose.position, rotated(first_spawn->as<Spawn>()->velocity, pose.turn), pose.up()};
    }
    const KindSet part_kinds = ~(terrain_kinds | kinds_of<Decor, Sign, Marker>) | kinds_of<Tiles>;
    for (const Entity* entity : entities.of(part_kinds)) add_part(*this, *entity);
    add_keys(*this);
    for (const Entity* wire : entities.of(kinds_of<Wire>))
        circuits.push_back(compile_wire(*this, *wire, *wire->as<Wire>()));

    std::vector<Box> boxes;
    for (const Slider& slider : sliders) {
        boxes.push_back(travel_bounds(*slider.entity, level.settings()));
        boxes.back().add(slider.box({slider.stroke}).bounds());
    }
    slider_index = BoxTree(boxes);
    landmark_index = index_over(landmarks);
    pad_index = index_over(pads);
    room_index = index_over(rooms);
    camera_zone_index = index_over(camera_zones);
    ladder_index = index_over(ladders);
    water_index = index_over(waters);

    add_terrain(*this);
    add_ledges(*this);
    give_platforms_materials(*this);
    sum_up_materials(*this);
    if (!props.empty()) prop_terrain = std::make_shared<const PropTerrain>(level);
}

}  // namespace apsis
