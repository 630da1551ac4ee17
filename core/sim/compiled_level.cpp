#include "core/sim/compiled_level.h"

#include <algorithm>

#include "core/level/geometry.h"
#include "core/sim/props/prop_terrain.h"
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

double peak_time(const CurveKeys& keys) {
    constexpr int samples = 64;  // Finer than the ticks of a jump that lasts up to a second.
    double peak = 0;
    for (int i = 1; i <= samples; ++i) {
        const double time = static_cast<double>(i) / samples;
        if (curve_value(keys, time) > curve_value(keys, peak)) peak = time;
    }
    return peak;
}

}  // namespace

double Slider::share(const SliderState& state) const {
    return stroke == Vec2{} ? 0 : clamp01(dot(state.offset, stroke) / length_squared(stroke));
}

CompiledLevel::CompiledLevel(Level source)
    : level(std::move(source)), bounds(death_bounds(level)), gravity(level), terrain(level) {
    retune(level.settings().player);
    const EntityList& entities = level.entities();
    if (const Entity* first_spawn = entities.first_of(kinds_of<Spawn>)) {
        const Pose pose = first_spawn->pose();
        spawn = {pose.position, rotated(first_spawn->as<Spawn>()->velocity, pose.turn), pose.up()};
    }
    for (const Entity* entity : entities.of(~(terrain_kinds | kinds_of<Decor, Sign, Marker>))) add_part(*this, *entity);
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
    if (!props.empty()) prop_terrain = std::make_shared<const PropTerrain>(level);
}

void CompiledLevel::retune(const Player& tuning) {
    player = tuning;
    gait = Gait(player.radius, player.height, player.max_slope, player.step_height);
    curve_peak = peak_time(player.jump.keys);
}

Surroundings CompiledLevel::ground_near(const DynamicState& dynamic, Vec2 centre, double reach) const {
    Surroundings around(terrain, centre, reach);
    slider_index.query(around.area(), [&](SliderIndex i) {
        for (const Edge& edge : slider_hull(*this, dynamic, i)) around.add(edge);
    });
    return around;
}

Surroundings CompiledLevel::surroundings(const DynamicState& dynamic, Vec2 centre, double reach) const {
    Surroundings around = ground_near(dynamic, centre, reach);
    for (PropIndex i = 0; i < std::ssize(props); ++i) {
        if (!is_near(*this, dynamic, i, around.area()) || dynamic.props[i].grip != PropState::Grip::free) continue;
        for (const Edge& edge : prop_hull(*this, dynamic, i)) around.add(edge);
        around.set_prop_up(i, normalized(-dynamic.props[i].pull));
    }
    return around;
}

Hull prop_hull(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index, double rounding) {
    const PropShape& shape = compiled.props[index];
    const PropState& prop = dynamic.props[index];
    Hull hull = shape.round ? Hull(Edge{{prop.position, prop.position}, shape.half.x})
                            : Hull({{prop.position, prop.turn}, shape.half}, rounding);
    for (Edge& edge : hull) edge.prop = index;
    return hull;
}

Hull slider_hull(const CompiledLevel& compiled, const DynamicState& dynamic, SliderIndex index) {
    const TurnedBox box = compiled.sliders[index].box(dynamic.sliders[index]);
    Hull hull(box);
    if (compiled.sliders[index].one_way) hull = Hull(Edge{hull.begin()->line, 0, box.pose.up()});
    for (Edge& edge : hull) edge.slider = index;
    return hull;
}

int CompiledLevel::room_at(Vec2 point, int current) const {
    if (current >= 0 && rooms[current].box.contains(point)) return current;
    int found = -1;
    room_index.query(Box::around(point, 0), [&](int i) {
        if ((found < 0 || i < found) && rooms[i].box.contains(point)) found = i;
    });
    return found;
}

}  // namespace apsis
