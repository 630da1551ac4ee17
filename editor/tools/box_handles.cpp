#include <algorithm>

#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "editor/document/edits.h"
#include "editor/tools/handles.h"

namespace apsis {
namespace {

using Style = Handle::Style;

/// A door that slid by its own length still does.
void keep_slide_in_step(Door& door, Vec2 old_size) {
    if (std::abs(door.slide.x) == old_size.x) door.slide.x = std::copysign(door.size.x, door.slide.x);
    if (std::abs(door.slide.y) == old_size.y) door.slide.y = std::copysign(door.size.y, door.slide.y);
}

/// Moves the sides that `grip` points to, and leaves the others where they are. An `exact` point is not snapped.
void resize(Entity& entity, const TurnedBox& box, Vec2 grip, Vec2 to, const Snap& snap, bool exact) {
    static constexpr double least_side = 2;  // px
    const Field<Entity>& field = *field_with_role(fields_of(entity), FieldRole::size);
    const auto allowed = [&](double wanted) {
        const double rounded = exact ? tidy(wanted) : snap.length(wanted);
        return std::clamp(rounded, std::max(field.range.min, least_side), field.range.max);
    };
    const Vec2 old_size = box.half * 2;
    const Vec2 pulled = scaled(box.pose.to_local(to), grip) + box.half;
    Vec2 size = old_size;
    if (grip.x != 0) size.x = allowed(pulled.x);
    if (grip.y != 0) size.y = allowed(pulled.y);
    entity.position = tidy(box.pose.to_world(scaled(size - old_size, grip) / 2));
    field.set(entity, size);
    if (auto* door = entity.as<Door>()) keep_slide_in_step(*door, old_size);
}

void add_size_handles(Handles& handles, const Entity& entity, const TurnedBox& box, double pixel) {
    // Both are in px of the interface. On a thinner box, handles at the corners would leave nothing to drag it by.
    constexpr double least_half = 14;
    constexpr double reach_to_rooms = 16;
    const bool wide = box.half.x >= least_half * pixel;
    const bool tall = box.half.y >= least_half * pixel;
    const bool is_room = entity.is<Room>();
    for (const Vec2 grip : box_grips) {
        if ((grip.x != 0 && !wide) || (grip.y != 0 && !tall)) continue;
        const auto drag = [=, key = entity.key()](Level& level, Vec2 to, const Snap& snap) {
            Vec2 pull;
            if (is_room && snap.on()) pull = pull_to_rooms(level, key, {to, to}, reach_to_rooms * pixel);
            const bool is_on_magnet = pull == Vec2{} && snap.point(to) != snap.grid(to);
            if (is_on_magnet) pull = snap.point(to) - to;
            const bool exact = is_on_magnet || scaled(pull, grip) != Vec2{};
            change_entity(level, key, [&](Entity& resized) { resize(resized, box, grip, to + pull, snap, exact); });
        };
        handles.push_back({"size", Style::point, box.pose.to_world(scaled(box.half, grip)), drag});
    }
}

/// At the far end of where the door opens to, clear of the handle that turns it.
Handle slide_handle(const Entity& entity, const TurnedBox& box) {
    const Door& door = *entity.as<Door>();
    const Vec2 tip = rotated(scaled(normalized(door.slide, screen_up), box.half), box.pose.turn);
    const auto slide = [=](Entity& changed, Vec2 to, const Snap& snap) {
        changed.as<Door>()->slide = snap.offset_from({}, box.pose.to_local(to - tip));
    };
    return {.name = "slide",
            .style = Style::round,
            .at = box.pose.to_world(door.slide) + tip,
            .reshape = reshaping(entity, slide),
            .text = door.is_ledge() ? "retracts to" : "opens to",
            .sets_course = true};
}

/// At the height to which the pad throws something under that gravity.
Handle launch_handle(const Entity& entity, const TurnedBox& box, double gravity) {
    static constexpr double least_height = 8;  // px
    const auto set_speed = [=](Entity& changed, Vec2 to, const Snap& snap) {
        const Field<Entity>& field = *find_field(fields_of(changed), "speed");
        const double height = std::max(snap.length(box.half.y - box.pose.to_local(to).y), least_height);
        field.set(changed, std::min(std::round(std::sqrt(2 * gravity * height)), field.range.max));
    };
    const double speed = entity.as<Pad>()->speed;
    const double height = speed * speed / (2 * gravity);
    return {.name = "launch height",
            .style = Style::round,
            .at = box.pose.to_world(Vec2{0, box.half.y - height}),
            .reshape = reshaping(entity, set_speed),
            .text = "about " + number_text(height, 0) + " px"};
}

/// Turns a zone's gravity, and keeps its strength.
Handle pull_handle(const Entity& entity, double pixel) {
    constexpr double arm = 44;  // px of the interface.
    const Pose pose = entity.pose();
    const Vec2 gravity = entity.as<GravityZone>()->gravity;
    const double strength = length(gravity == Vec2{} ? GravityZone{}.gravity : gravity);
    const auto aim = [=](Entity& changed, Vec2 to, const Snap& snap) {
        const double angle = angle_of(pose.to_local(to));
        const double rounded = snap.on() ? std::round(angle / angle_step) * angle_step : snap.angle(angle);
        changed.as<GravityZone>()->gravity = tidy(direction(rounded) * strength);
    };
    return {.name = "pull",
            .style = Style::round,
            .at = pose.to_world(normalized(gravity) * (arm * pixel)),
            .reshape = reshaping(entity, aim),
            .text = "pull"};
}

}  // namespace

void add_box_handles(Handles& handles, const Entity& entity, double gravity, double pixel) {
    const TurnedBox box = *box_of(entity);
    add_size_handles(handles, entity, box, pixel);
    if (entity.is<Door>()) handles.push_back(slide_handle(entity, box));
    if (entity.is<GravityZone>()) handles.push_back(pull_handle(entity, pixel));
    const auto* pad = entity.as<Pad>();
    if (pad && pad->mode == PadMode::launch) handles.push_back(launch_handle(entity, box, gravity));
}

}  // namespace apsis
