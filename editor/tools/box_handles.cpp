#include <algorithm>

#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "editor/document/edits.h"
#include "editor/tools/handles.h"

namespace apsis {
namespace {

using Style = Handle::Style;

/// Moves the sides that `grip` points to, and leaves the others where they are. An `exact` point is not snapped.
void resize(Entity& entity, const TurnedBox& box, Vec2 grip, Vec2 to, const Snap& snap, bool exact) {
    const Vec2 old_size = box.half * 2;
    const Vec2 pulled = scaled(box.pose.to_local(to), grip) + box.half;
    const Field<Entity>& field = *find_field(fields_of(entity), "size");
    const auto side = [&](double gripped, double wanted, double old) {
        return gripped == 0 ? old
                            : std::clamp(exact ? tidy(wanted) : snap.length(wanted), std::max(field.range.min, 2.0),
                                         field.range.max);
    };
    const Vec2 size{side(grip.x, pulled.x, old_size.x), side(grip.y, pulled.y, old_size.y)};
    entity.position = tidy(box.pose.to_world(scaled(size - old_size, grip) / 2));
    field.set(entity, size);

    // A door that slid by its own length still does.
    if (auto* door = entity.as<Door>()) {
        if (std::abs(door->slide.x) == old_size.x) door->slide.x = std::copysign(size.x, door->slide.x);
        if (std::abs(door->slide.y) == old_size.y) door->slide.y = std::copysign(size.y, door->slide.y);
    }
}

void add_size_handles(Handles& handles, const Entity& entity, const TurnedBox& box, double pixel) {
    // On a thin box, handles at the corners would leave nothing to drag it by.
    const bool wide = box.half.x >= 14 * pixel;
    const bool tall = box.half.y >= 14 * pixel;
    for (const Vec2 grip : box_grips) {
        if ((grip.x != 0 && !wide) || (grip.y != 0 && !tall)) continue;
        const auto drag = [=, key = entity.key()](Level& level, Vec2 to, const Snap& snap) {
            change_entity(level, key, [&](Entity& e) {
                Vec2 pull = e.is<Room>() && snap.on() ? pull_to_rooms(level, key, {to, to}, 16 * pixel) : Vec2{};
                const bool attracted = pull == Vec2{} && snap.point(to) != snap.grid(to);
                if (attracted) pull = snap.point(to) - to;
                resize(e, box, grip, to + pull, snap, attracted || scaled(pull, grip) != Vec2{});
            });
        };
        handles.push_back({"size", Style::point, box.pose.to_world(scaled(box.half, grip)), drag});
    }
}

}  // namespace

void add_box_handles(Handles& handles, const Entity& entity, double gravity, double pixel) {
    const TurnedBox box = box_of(entity).value_or(TurnedBox{});
    const Pose pose = box.pose;
    add_size_handles(handles, entity, box, pixel);
    if (const auto* door = entity.as<Door>()) {
        const auto slide = [=](Entity& e, Vec2 to, const Snap& snap) {
            e.as<Door>()->slide = snap.offset_from({}, pose.to_local(to));
        };
        // At the far end of where it opens to, clear of the handle that turns it.
        const Vec2 way = normalized(door->slide, screen_up);
        const Vec2 tip = rotated(scaled(way, box.half), pose.turn);
        const auto drag = [=](Entity& e, Vec2 to, const Snap& snap) { slide(e, to - tip, snap); };
        handles.push_back({"slide",
                           Style::round,
                           pose.to_world(door->slide) + tip,
                           reshaping(entity, drag),
                           {},
                           door->is_ledge() ? "retracts to" : "opens to"});
    }
    if (const auto* pad = entity.as<Pad>(); pad && pad->mode == PadMode::launch) {
        const auto set_speed = [=](Entity& e, Vec2 to, const Snap& snap) {
            const double height = std::max(snap.length(box.half.y - pose.to_local(to).y), 8.0);
            e.as<Pad>()->speed = std::min(std::round(std::sqrt(2 * gravity * height)), 10'000.0);
        };
        const double height = pad->speed * pad->speed / (2 * gravity);
        handles.push_back({"launch height",
                           Style::round,
                           pose.to_world(Vec2{0, box.half.y - height}),
                           reshaping(entity, set_speed),
                           {},
                           "about " + number_text(height, 0) + " px"});
    }
    if (const auto* zone = entity.as<GravityZone>()) {
        const double strength = zone->gravity == Vec2{} ? 1500 : length(zone->gravity);
        const auto aim = [=](Entity& e, Vec2 to, const Snap& snap) {
            const double angle = angle_of(pose.to_local(to));
            e.as<GravityZone>()->gravity =
                tidy(direction(snap.on() ? std::round(angle / 15) * 15 : snap.angle(angle)) * strength);
        };
        handles.push_back({"pull",
                           Style::round,
                           pose.to_world(normalized(zone->gravity) * (44 * pixel)),
                           reshaping(entity, aim),
                           {},
                           "pull"});
    }
    if (gives_signal(entity) || entity.is<Pad>()) {
        const char* name = entity.is<Pad>() ? "link" : "wire";
        handles.push_back(
            {name, Style::plug, pose.to_world(Vec2{box.half.x + 16 * pixel, -box.half.y - 14 * pixel}), {}, {}, name});
    }
}

}  // namespace apsis
