#include "editor/tools/surface_placing.h"

#include <algorithm>
#include <set>

#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/level/kind_fields.h"
#include "core/math/polygon.h"
#include "editor/document/edits.h"
#include "editor/document/grant_edits.h"
#include "editor/tools/picking.h"
#include "editor/tools/snapping.h"

namespace apsis {
namespace {

/// In px, so that a slip of the hand makes nothing too small to see.
constexpr double shortest_dragged_side = 16;

/// The turn that is upright under the gravity at a point.
Vec2 upright_turn(const Editing& editing, Pointer pointer, Vec2 point) {
    Entity probe;
    pointer.at = point;
    hang(probe, editing, pointer);
    return probe.pose().turn;
}

/// From the press to the pointer, or of the usual size about a click. It is upright under the gravity at its middle.
TurnedBox upright_box_of(const Placing& placing, Vec2 usual_size) {
    const Snap snap(placing.editing, placing.now);
    const Vec2 start = snap.point(placing.start.at);
    const Vec2 end = placing.dragged ? snap.point(placing.now.at) : start;
    const Pose frame{start, upright_turn(placing.editing, placing.now, lerp(start, end, 0.5))};
    if (!placing.dragged) return {frame, usual_size / 2};
    const auto side = [](double dragged) { return std::max(std::abs(dragged), shortest_dragged_side); };
    const Vec2 span = tidy(frame.to_local(end));
    const Vec2 half = Vec2{side(span.x), side(span.y)} / 2;
    const Vec2 to_middle{std::copysign(half.x, span.x), std::copysign(half.y, span.y)};
    return {{frame.to_world(to_middle), frame.turn}, half};
}

Entity entity_at_pose(const Placing& placing, Kind kind, const Pose& pose) {
    return {placing.id, std::move(kind), tidy(pose.position), tidy(angle_of(pose.turn))};
}

/// The front one at the press, as it was before the gesture; or null.
const Entity* pressed_on(const Edit& edit, const Placing& placing, bool (*wanted)(const Entity&)) {
    const Entity* shown = entity_at(placing.editing, placing.start, wanted);
    return shown ? edit.level.entities().find(shown->key()) : nullptr;
}

bool is_a_planet(const Entity& entity) {
    return entity.is<Well>() && pull_of(entity)->solid;
}

bool takes_a_surface(const Entity& entity) {
    return surface_of(entity) && can_be_stood_on(entity);
}

bool can_crumble(const Entity& entity) {
    return crumbling_of(entity) != nullptr;
}

/// A tile layer's outline is that of all its cells, so it says nothing of where the ground is.
bool is_outlined_ground(const Entity& entity) {
    return is_terrain(entity) && !entity.is<Tiles>();
}

/// Whether the pointer is well inside it. At its rim, a press may be the start of a slab that juts out.
bool is_deep_inside(const Entity& ground, const Settings& settings, const Pointer& pointer) {
    constexpr double rim_width = 6;  // Px of the interface.
    bool is_inside = false;
    for (const Points& ring : silhouette_of(ground, settings)) {
        const double to_rim = distance(nearest_on_path(ring, true, pointer.at).point, pointer.at);
        if (to_rim < rim_width * pointer.pixel) return false;
        if (ring_contains(ring, pointer.at)) is_inside = !is_inside;
    }
    return is_inside;
}

/// "Key", or if a pickup has that name, "Key 2" and so on.
std::string name_for_key(const Level& level) {
    std::set<std::string_view> names;
    for (const Entity* pickup : level.entities().of(kinds_of<Pickup>)) names.insert(pickup->name);
    return unused_name("Key", [&](const std::string& name) { return names.contains(name); });
}

/// `change` gives ground its quality, or if `given` is false takes that away.
void place_or_change_ground(Edit& edit, const Placing& placing, bool (*is_fit)(const Entity&),
                            const std::function<void(Entity&, bool given)>& change) {
    constexpr Vec2 usual_slab{96, 16};
    const Entity* clicked = placing.dragged ? nullptr : pressed_on(edit, placing, is_fit);
    if (clicked) {
        const EntityKey key = clicked->key();
        change_entity(edit.level, key, [&](Entity& ground) { change(ground, !placing.now.shift); });
        edit.selection = {key};
        return;
    }
    const TurnedBox box = upright_box_of(placing, usual_slab);
    Entity slab = entity_at_pose(placing, Solid{TurnedBox{{}, tidy(box.half)}.outline()}, box.pose);
    change(slab, true);
    add_entity(edit, std::move(slab));
}

/// Null if the level has none.
const Entity* door_for_key(const Level& level, Vec2 near, bool prefers_unwired) {
    std::set<std::string_view> wired;
    if (prefers_unwired) {
        for (const Entity* wire : level.entities().of(kinds_of<Wire>))
            wired.insert(wire->as<Wire>()->to.begin(), wire->as<Wire>()->to.end());
    }
    const std::vector<const Entity*> doors = level.entities().of(kinds_of<Door>);
    const auto best = std::ranges::min_element(doors, {}, [&](const Entity* door) {
        return std::pair(wired.contains(door->id), box_of(*door)->distance_to(near));
    });
    return best == doors.end() ? nullptr : *best;
}

}  // namespace

void place_ladder(Edit& edit, const Placing& placing) {
    const Snap snap(placing.editing, placing.now);
    const Vec2 start = snap.point(placing.start.at);
    const Pose foot = footing_near(placing.editing, placing.start)
                          .value_or(Pose{start, upright_turn(placing.editing, placing.now, start)});
    Ladder ladder;
    const double rise = placing.dragged ? dot(snap.point(placing.now.at) - foot.position, foot.up()) : ladder.size.y;
    ladder.size.y = tidy(std::max(std::abs(rise), shortest_dragged_side));
    const Vec2 middle = foot.position + foot.up() * std::copysign(ladder.size.y / 2, rise);
    add_entity(edit, entity_at_pose(placing, ladder, {middle, foot.turn}));
}

void place_water(Edit& edit, const Placing& placing) {
    const TurnedBox box = upright_box_of(placing, Water{}.size);
    add_entity(edit, entity_at_pose(placing, Water{tidy(box.half * 2)}, box.pose));
}

void place_ocean(Edit& edit, const Placing& placing) {
    constexpr double usual_depth = 64;  // px: two of a usual player.
    const Snap snap(placing.editing, placing.now);
    const Entity* planet = pressed_on(edit, placing, is_a_planet);
    const Vec2 centre = planet ? planet->position : snap.point(placing.start.at);
    const double sea_bed = planet ? pull_of(*planet)->radius : 0;
    const double dragged = std::max(snap.length(distance(centre, placing.now.at)), sea_bed + shortest_dragged_side);
    const double radius = placing.dragged ? dragged : sea_bed + usual_depth;
    add_entity(edit, {placing.id, Water{.size = tidy(Vec2{radius, radius} * 2), .round = true}, centre});
}

void place_line(Edit& edit, const Placing& placing) {
    constexpr Vec2 usual_span{128, 0};
    Placing along = placing;
    if (along.points.size() == 1) along.points.push_back(along.points.front() + usual_span);
    place_solid(edit, along);
    change_entity(edit.level, {placing.id}, [](Entity& line) { line.as<Solid>()->open = true; });
}

void place_ice(Edit& edit, const Placing& placing) {
    place_or_change_ground(edit, placing, takes_a_surface, [](Entity& ground, bool given) {
        if (given != is_ice(ground)) surface_of(ground)->grip = given ? usual_ice_grip : Surface{}.grip;
    });
}

void place_conveyor(Edit& edit, const Placing& placing) {
    place_or_change_ground(edit, placing, takes_a_surface, [&](Entity& ground, bool given) {
        const bool goes_left = placing.dragged && dot(placing.now.at - placing.start.at, ground.pose().turn) < 0;
        double& speed = surface_of(ground)->conveyor;
        if (!given) {
            speed = 0;
        } else if (speed != 0) {
            speed = -speed;
        } else {
            speed = goes_left ? -usual_conveyor_speed : usual_conveyor_speed;
        }
    });
}

void place_deadly_ground(Edit& edit, const Placing& placing) {
    place_or_change_ground(edit, placing, takes_a_surface,
                           [](Entity& ground, bool given) { surface_of(ground)->deadly = given; });
}

void place_crumbling_ledge(Edit& edit, const Placing& placing) {
    // In seconds: long enough to cross a short ledge, and soon enough back for another try.
    static constexpr Crumbling usual{.crumble_after = 0.5, .returns_after = 2};
    place_or_change_ground(edit, placing, can_crumble, [](Entity& ground, bool given) {
        if (given != crumbles(ground)) *crumbling_of(ground) = given ? usual : Crumbling{};
    });
}

std::string objection_to_crumbling(const Editing& editing, const Pointer& pointer) {
    if (entity_at(editing, pointer, can_crumble)) return "";
    const Entity* ground = entity_at(editing, pointer, is_outlined_ground);
    if (!ground || !is_deep_inside(*ground, editing.document.level().settings(), pointer)) return "";
    return std::string(kind_label(*ground)) +
           " cannot crumble. Click a solid or a platform, or make a ledge in the open.";
}

void place_key(Edit& edit, const Placing& placing) {
    const Entity* door = door_for_key(edit.level, placing.now.at, !placing.dragged);
    if (!door) return;
    const std::string door_id = door->id;
    Entity key{.id = placing.id, .kind = Pickup{}, .name = name_for_key(edit.level)};
    hang(key, placing.editing, placing.start);
    add_entity(edit, std::move(key));
    connect(edit, placing.id, door_id, placing.id + "-wire");
    edit.selection = {{placing.id}};
}

std::string objection_to_key(const Editing& editing, const Pointer&) {
    const bool has_door = editing.document.level().entities().first_of(kinds_of<Door>) != nullptr;
    return has_door ? "" : "A key opens a door, and this level has none. Place one first, with the Door tool.";
}

void place_power_up(Edit& edit, const Placing& placing) {
    const SharedValue<Grants> grants = with_common_grant({}, common_grants().front(), edit.level.settings().player);
    place_floating(Pickup{.grants = grants})(edit, placing);
}

}  // namespace apsis
