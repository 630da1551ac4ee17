#include "core/sim/world.h"

#include <algorithm>

#include "core/level/geometry.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

constexpr double button_stroke_seconds = 0.1;

void add_part(World& world, const Entity& entity) {
    const Pose pose = entity.pose();
    const TurnedBox box = box_of(entity).value_or(TurnedBox{pose});
    if (const auto* button = entity.as<Button>()) {
        world.switches.push_back(
            {&entity, static_cast<SliderIndex>(world.sliders.size()), button->mode, ticks_in(button->time)});
        world.sliders.push_back({&entity, box, pose.up() * -button->travel, button->travel / button_stroke_seconds});
    } else if (const auto* door = entity.as<Door>()) {
        world.sliders.push_back({&entity, box, rotated(door->slide, pose.turn), door->speed});
    } else if (const auto* pickup = entity.as<Pickup>()) {
        world.landmarks.push_back({&entity, {{entity.position}, {pickup->radius, pickup->radius}}});
    } else if (entity.is<Goal>() || entity.is<Checkpoint>() || entity.is<Hazard>()) {
        world.landmarks.push_back({&entity, box});
    }
}

Circuit compile_wire(const World& world, const Entity& entity, const Wire& wire) {
    Circuit circuit{.entity = &entity, .delay_ticks = ticks_in(wire.delay)};
    const auto keep = [](std::vector<int>& list, int index) {
        if (index >= 0) list.push_back(index);
    };
    for (const std::string& id : wire.from) keep(circuit.switches, index_of(world.switches, id));
    for (const std::string& id : wire.to) {
        keep(circuit.sliders, index_of(world.sliders, id));
        keep(circuit.sources, world.gravity.find(id));
    }
    return circuit;
}

double peak_time(const CurveKeys& keys) {
    constexpr int samples = 64;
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

World::World(Level source) : level(std::move(source)), bounds(play_bounds(level)), gravity(level), terrain(level) {
    retune(level.settings().player);
    const EntityList& entities = level.entities();
    const auto first_spawn =
        std::find_if(entities.begin(), entities.end(), [](const Entity& e) { return e.is<Spawn>(); });
    if (first_spawn != entities.end()) {
        const Pose pose = first_spawn->pose();
        spawn = {pose.position, rotated(first_spawn->as<Spawn>()->velocity, pose.turn), pose.up()};
    }
    for (const Entity& entity : entities) add_part(*this, entity);
    for (const Entity& entity : entities) {
        if (const auto* wire = entity.as<Wire>()) circuits.push_back(compile_wire(*this, entity, *wire));
    }

    std::vector<Box> boxes;
    for (const Slider& slider : sliders) {
        boxes.push_back(slider.rest.bounds());
        boxes.back().add(slider.box({slider.stroke}).bounds());
    }
    slider_index = BoxTree(boxes);
    boxes.clear();
    for (const Landmark& landmark : landmarks) boxes.push_back(landmark.box.bounds());
    landmark_index = BoxTree(boxes);
}

void World::retune(const Player& tuning) {
    player = tuning;
    gait = Gait(player.radius, player.height, player.max_slope, player.step_height);
    curve_peak = peak_time(player.jump.keys);
}

Surroundings World::surroundings(const Things& things, Vec2 centre, double reach) const {
    Surroundings around(terrain, centre, reach);
    slider_index.query(around.area(), [&](SliderIndex i) { around.add(sliders[i].box(things.sliders[i]), i); });
    return around;
}

}  // namespace apsis
