#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/level/kinds/tables.h"
#include "core/level/level.h"
#include "core/math/ellipse.h"

namespace apsis {
namespace {

Box spawn_bounds(const Entity& entity, const Settings& settings) {
    return Box::around(entity.position, settings.player.height / 2);
}

PointLists spawn_silhouette(const Entity& entity, const Settings& settings) {
    constexpr Vec2 clearance{2, 1};  // px, so that an outline does not hide the edge of the figure.
    const Vec2 half{settings.player.radius, settings.player.height / 2};
    return {TurnedBox{entity.pose(), half + clearance}.outline()};
}

KindInfo describe(const Spawn&) {
    KindInfo kind{"spawn", "Spawn"};
    kind.fields = {field<&Spawn::velocity>({.key = "velocity",
                                            .label = "Velocity",
                                            .help = "The velocity that the player starts with.",
                                            .unit = "px/s",
                                            .range = any_speed,
                                            .section = "Spawn",
                                            .role = FieldRole::heading})};
    kind.bounds = spawn_bounds;
    kind.silhouette = spawn_silhouette;
    // A player who is thrown may be meant to drift.
    kind.needs_gravity = [](const Entity& entity) { return entity.as<Spawn>()->velocity == Vec2{}; };
    kind.color = palette::cream;
    kind.depth = DrawDepth::actor;
    kind.only_in_editor = true;
    kind.icon = 0xe92c;
    kind.standing = Standing::upright;
    return kind;
}

KindInfo describe(const Goal&) {
    KindInfo kind{"goal", "Goal"};
    kind.fields = {
        size_field<&Goal::size>("Goal"),
        field<&Goal::needs_pickups>({"needs_pickups", "Needs pickups", "It counts only once every pickup is taken."}),
        field<&Goal::next>({"next", "Next level", "The id of the level that follows, for the game to use."}),
    };
    kind.size = size_from<&Goal::size>;
    kind.color = palette::mint;
    kind.changes_in_play = true;
    kind.icon = 0xe153;
    kind.tool = {"O", "Touching it wins the level."};
    kind.standing = Standing::upright;
    return kind;
}

KindInfo describe(const Checkpoint&) {
    KindInfo kind{"checkpoint", "Checkpoint"};
    kind.fields = {size_field<&Checkpoint::size>("Checkpoint")};
    kind.size = size_from<&Checkpoint::size>;
    kind.needs_gravity = true;
    kind.color = palette::blue;
    kind.changes_in_play = true;
    kind.icon = 0xe55f;
    kind.tool = {"C", "Where the player returns after dying, once it is touched."};
    kind.standing = Standing::upright;
    return kind;
}

KindInfo describe(const Hazard&) {
    KindInfo kind{"hazard", "Hazard"};
    kind.fields = {size_field<&Hazard::size>("Hazard")};
    kind.size = size_from<&Hazard::size>;
    kind.color = palette::coral;
    kind.icon = 0xe80e;
    kind.standing = Standing::on_slope;
    return kind;
}

bool is_power_up(const Entity& entity) {
    return static_cast<bool>(entity.as<Pickup>()->grants);
}

KindInfo describe(const Pickup&) {
    KindInfo kind{"pickup", "Pickup"};
    kind.fields = {
        radius_field<&Pickup::radius>("Pickup", "How near the player must come."),
        field<&Pickup::grants>({.key = "grants",
                                .label = "Grants",
                                .help = "Fields of the player that hold once it is taken, which make it a power-up."}),
    };
    kind.gives_signal = true;
    kind.radius = radius_from<&Pickup::radius>;
    kind.color = [](const Entity& entity) { return is_power_up(entity) ? palette::violet : palette::gold; };
    kind.changes_in_play = true;
    kind.icon = 0xe838;
    kind.aliases = {{is_power_up, "Power-up", icons::power_up}};
    kind.tool = {"K", "A star to collect. A goal can wait for all of them."};
    return kind;
}

KindInfo describe(const Ladder&) {
    KindInfo kind{"ladder", "Ladder"};
    kind.fields = {size_field<&Ladder::size>("Ladder")};
    kind.size = size_from<&Ladder::size>;
    kind.color = palette::sand;
    kind.icon = icons::ladder;
    kind.group = OutlinerGroup::terrain;
    kind.standing = Standing::upright;
    return kind;
}

bool is_round_water(const Entity& entity) {
    return entity.as<Water>()->round;
}

PointLists water_silhouette(const Entity& entity, const Settings&) {
    const TurnedBox box = *box_of(entity);
    return {is_round_water(entity) ? ellipse_in(box) : box.outline()};
}

KindInfo describe(const Water&) {
    KindInfo kind{"water", "Water"};
    kind.fields = {
        size_field<&Water::size>("Water"),
        field<&Water::round>({"round", "Round", "It fills the ellipse in its box, as a planet's ocean does."}),
        field<&Water::drag>({"drag", "Drag", "How fast it takes the speed from what is in it.", "/s", {0.01, 100}}),
        field<&Water::pace>(
            {"pace", "Pace", "The share of their speed at which walkers walk and swim.", "", {0.01, 1}}),
        field<&Water::sinking>({"sinking", "Sinking", "The share of their weight that walkers keep.", "", {0, 1}}),
        field<&Water::stroke>({"stroke", "Stroke", "The upward speed that a jump gives.", "px/s", some_speed}),
        field<&Water::buoyancy>(
            {"buoyancy",
             "Buoyancy",
             "The lift on a prop that is under water, in its own weights. At 2 it floats half out; below 1 it sinks.",
             "",
             {0, 10}}),
    };
    kind.size = size_from<&Water::size>;
    kind.color = rgb(0x4aa3f0);
    kind.silhouette = water_silhouette;
    kind.depth = DrawDepth::area;
    kind.changes_in_play = true;
    kind.icon = 0xe176;
    kind.aliases = {{is_round_water, "Ocean", 0xe91c}};
    kind.group = OutlinerGroup::terrain;
    kind.is_backdrop = true;
    kind.must_be_enclosed = true;
    return kind;
}

}  // namespace

std::vector<KindInfo> course_table() {
    return describe_each(CourseKinds{}, [](const auto& kind) { return describe(kind); });
}

}  // namespace apsis
