#include <algorithm>

#include "core/base/text.h"
#include "core/level/geometry.h"
#include "editor/document/course_edits.h"
#include "editor/document/edits.h"
#include "editor/document/mover_edits.h"
#include "editor/tools/seen_mover.h"

namespace apsis {
namespace {

/// Each is at the end of its axis that is further from the thing.
void add_orbit_radius_handles(Handles& handles, const SeenMover& seen, Vec2 centre) {
    static constexpr double least_radius = 8;  // px
    const Pose frame{centre, seen.carrier.turned(seen.entity.pose().turn)};
    const Vec2 thing = frame.to_local(seen.pivot());
    const Vec2 radii = seen.mover().ellipse;
    const auto set_first = [frame](Mover& mover, Vec2 to, const Snap& snap) {
        const double radius = std::max(snap.length(std::abs(frame.to_local(to).x)), least_radius);
        Vec2& ellipse = mover.ellipse;
        const bool is_circle = std::abs(ellipse.x) == std::abs(ellipse.y);
        ellipse =
            tidy(Vec2{std::copysign(radius, ellipse.x), is_circle ? std::copysign(radius, ellipse.y) : ellipse.y});
    };
    const auto set_second = [frame](Mover& mover, Vec2 to, const Snap& snap) {
        mover.ellipse.y = tidy(std::copysign(snap.length(std::abs(frame.to_local(to).y)), mover.ellipse.y));
    };
    handles.push_back({.name = "orbit's radius",
                       .style = Handle::Style::round,
                       .at = frame.to_world(Vec2{std::copysign(radii.x, -thing.x), 0}),
                       .reshape = seen.reshaping_course(set_first),
                       .text = "orbit",
                       .modifiers = "A circle stays a circle · Ctrl inverts snapping"});
    handles.push_back({.name = "orbit's second radius",
                       .style = Handle::Style::round,
                       .at = frame.to_world(Vec2{0, std::copysign(radii.y, -thing.y)}),
                       .reshape = seen.reshaping_course(set_second),
                       .text = "ellipse",
                       .modifiers = "Ctrl inverts snapping"});
}

void add_ellipse_handles(Handles& handles, const SeenMover& seen) {
    const Vec2 on_path = seen.timetable_with([](Mover& mover) { mover.ellipse = {}; }).offset_at(seen.seconds);
    const Vec2 centre = seen.carrier.moved(Timetable(seen.entity).ellipse_centre() + on_path);
    const auto move = [centre, key = seen.entity.key(), carrier = seen.carrier](Level& level, Vec2 to,
                                                                                const Snap& snap) {
        move_course(level, key, carrier.unturned(snap.point_from(centre, to) - centre));
    };
    handles.push_back({.name = "orbit's centre", .at = centre, .reshape = move, .text = "centre"});
    add_orbit_radius_handles(handles, seen, centre);
}

/// It moves the mover alone. While that lies at the thing's middle it stands aside, so that the thing can still be
/// dragged.
void add_pivot_handle(Handles& handles, const SeenMover& seen) {
    const Vec2 pivot = seen.pivot();
    const Vec2 aside{seen.arm == Vec2{} ? -seen.clearance : 0, 0};
    const auto move = [=, carrier = seen.carrier](Entity& mover, Vec2 to, const Snap& snap) {
        mover.position = tidy(mover.position + carrier.unturned(snap.point_from(pivot, to) - pivot));
    };
    add_on_stalk(handles, pivot,
                 {.name = "pivot", .at = pivot + aside, .reshape = reshaping(seen.entity, move), .text = "pivot"});
}

/// A swing widens both ways about its middle. A shuttle's starts where the thing is, so it has only its far end.
void add_swing_end_handles(Handles& handles, const SeenMover& seen) {
    const Mover& mover = seen.mover();
    const Vec2 pivot = seen.pivot();
    const double spun = seen.timetable_with([](Mover& still) { still.swing = 0; }).degrees_at(seen.seconds);
    const auto add_end = [&](double share) {
        const double degrees = spun - swung_at_start(mover) + share * mover.swing;
        const Vec2 end = rotated(seen.carrier.turned(seen.swing_arm()), direction(degrees));
        const auto set = [=](Mover& changed, Vec2 to, const Snap& snap) {
            const double swing = changed.swing + std::remainder(angle_of(to - pivot) - angle_of(end), 360.0) / share;
            const double step = snap.pointer().shift ? angle_step : 1;
            changed.swing = std::clamp(std::round(swing / step) * step, -360.0, 360.0);
        };
        add_on_stalk(handles, pivot,
                     {.name = "swing",
                      .style = Handle::Style::round,
                      .at = pivot + end,
                      .reshape = seen.reshaping_course(set),
                      .text = share > 0 ? number_text(std::abs(mover.swing)) + "°" : "",
                      .modifiers = "Shift holds 15° steps"});
    };
    if (mover.shuttles()) return add_end(1);
    add_end(0.5);
    add_end(-0.5);
}

/// They are a platform's, from where the phase leaves the path's first point.
void add_mover_path_handles(Handles& handles, const SeenMover& seen) {
    Entity at_start = seen.entity;
    at_start.position = seen.carrier.moved(Timetable(seen.entity).path_start());
    at_start.angle += seen.carrier.degrees;
    Handles points;
    add_point_handles(points, at_start, seen.pixel);
    const EntityKey key = seen.entity.key();
    for (Handle& handle : points) {
        handle.reshape = [key, reshape = handle.reshape](Level& level, Vec2 to, const Snap& snap) {
            keep_course(level, key, [&](Level& changed) { reshape(changed, to, snap); });
        };
        if (handle.remove)
            handle.remove = [key, remove = handle.remove](Level& level) { keep_course(level, key, remove); };
        handles.push_back(std::move(handle));
    }
}

SeenMover seen_with(const Entity& mover, const Entity& thing, const Editing& editing, const Carriers& carriers,
                    double pixel) {
    // In px of the interface: past the thing's own handles, but not out of sight round a huge thing.
    constexpr double margin = 44;
    constexpr double most_reach = 200;
    constexpr double least_arm = 12;
    const Vec2 size = bounds_of(thing, editing.document.level().settings()).size();
    const double reach = std::clamp(std::max(size.x, size.y) / 2, 0.0, most_reach * pixel);
    const double range = pull_of(thing) ? pull_of(thing)->range.value_or(0) : 0;
    const double range_in_reach = range <= most_reach * pixel ? range : 0;
    const Vec2 arm = thing.position - mover.position;
    return {.entity = mover,
            .carrier = carriers.of(mover),
            .seconds = carriers.seconds_run(mover),
            .arm = length(arm) > least_arm * pixel ? arm : Vec2{},
            .clearance = reach + margin * pixel,
            .side_clearance = std::max(reach, range_in_reach) + margin * pixel,
            .pixel = pixel};
}

}  // namespace

void add_mover_handles(Handles& handles, const Editing& editing, double pixel) {
    const Entity* selected = editing.document.selected();
    if (!selected || (!selected->is<Mover>() && selected->parent.empty())) return;
    const Family& family = editing.family();
    const Carriers carriers = editing.document.carriers();
    const std::span<const Entity* const> children = family.children_of(selected->id);
    const Entity& thing = selected->is<Mover>() && !children.empty() ? *children.front() : *selected;

    Handles added;
    for (const Entity* entity : movers_of(*selected, family)) {
        if (!editing.can_touch(*entity)) continue;
        const SeenMover seen = seen_with(*entity, thing, editing, carriers, pixel);
        const Mover& mover = seen.mover();
        const bool orbits = mover.ellipse != Vec2{};
        const bool turns = mover.spin != 0 || mover.swing != 0;
        if (orbits) add_ellipse_handles(added, seen);
        if (turns && !orbits && !family.children_of(entity->id).empty()) add_pivot_handle(added, seen);
        if (mover.swing != 0) add_swing_end_handles(added, seen);
        if (!mover.path.empty() || entity == selected) add_mover_path_handles(added, seen);
        add_pace_handles(added, seen);
    }
    for (Handle& handle : added) {
        handle.sets_course = true;
        handles.push_back(std::move(handle));
    }
}

}  // namespace apsis
