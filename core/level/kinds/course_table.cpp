#include "core/level/kinds/tables.h"
#include "core/level/level.h"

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

KindInfo describe(const Pickup&) {
    KindInfo kind{"pickup", "Pickup"};
    kind.fields = {radius_field<&Pickup::radius>("Pickup", "How near the player must come.")};
    kind.radius = radius_from<&Pickup::radius>;
    kind.color = palette::gold;
    kind.changes_in_play = true;
    kind.icon = 0xe838;
    kind.tool = {"K", "A star to collect. A goal can wait for all of them."};
    return kind;
}

}  // namespace

std::vector<KindInfo> course_table() {
    return describe_each(CourseKinds{}, [](const auto& kind) { return describe(kind); });
}

}  // namespace apsis
