#include <algorithm>

#include "core/level/geometry.h"
#include "core/math/offset.h"
#include "core/math/polygon.h"
#include "editor/document/edits.h"
#include "editor/tools/handles.h"
#include "editor/tools/ready_to_play.h"

namespace apsis {
namespace {

using Style = Handle::Style;

/// A wave's handles keep to whole and half periods within these, so that they can always be reached.
constexpr double fewest_periods = 0.5;
constexpr double most_dragged_periods = 1000;

void add_ring_handles(Handles& handles, const Entity& entity, double pixel) {
    static constexpr double least_radius = 4;  // px
    // These two are in px of the interface.
    constexpr double clear_of_checker = 20;
    constexpr double unlimited_range_gap = 72;
    const Pull& pull = *pull_of(entity);
    const auto* line = entity.as<LineWell>();
    const Points path = path_of(entity);
    const Vec2 outward = path.size() > 1 ? normalized(path.back() - path[path.size() - 2]) : Vec2{1, 0};
    const auto reach = [path](Vec2 to, const Snap& snap) {
        return snap.length(distance(nearest_on_path(path, false, to).point, to));
    };

    const auto resize = [reach, key = entity.key()](Level& level, Vec2 to, const Snap& snap) {
        change_entity(level, key, [&](Entity& e) { set_radius(e, std::max(reach(to, snap), least_radius), level); });
    };
    const auto set_range = [reach](Entity& e, Vec2 to, const Snap& snap) { pull_of(e)->range = reach(to, snap); };
    const auto unlimit = [key = entity.key()](Level& level) {
        change_entity(level, key, [](Entity& e) { pull_of(e)->range.reset(); });
    };

    // On a thin line well the radius's handle would lie on the checker; its outline can still be dragged.
    const double radius_out = line ? std::max(pull.radius, clear_of_checker * pixel) : pull.radius;
    handles.push_back({.name = "radius",
                       .style = Style::round,
                       .at = path.back() + outward * radius_out,
                       .reshape = resize,
                       .text = line ? "" : "radius",
                       .rings = outline_around(path, pull.radius)});
    Handle range{.name = "range",
                 .style = Style::round,
                 .at = path.back() + outward * pull.range.value_or(radius_out + unlimited_range_gap * pixel),
                 .reshape = reshaping(entity, set_range),
                 .text = pull.range ? "range" : "no limit"};
    if (pull.range) {
        range.remove = unlimit;
        range.rings = outline_around(path, *pull.range);
    }
    handles.push_back(std::move(range));
}

void add_checker_handles(Handles& handles, const Entity& entity, const LineWell& well) {
    const Pose pose = entity.pose();
    const auto add = [&](const char* name, const char* letter, Vec2 LineWell::*checker, Vec2 other) {
        const auto move = [=](Entity& e, Vec2 to, const Snap& snap) {
            e.as<LineWell>()->*checker = tidy(pose.to_local(snap.point_from(pose.to_world(other), to)));
        };
        handles.push_back({name, Style::checker, pose.to_world(well.*checker), reshaping(entity, move), {}, letter});
    };
    add("left checker", "L", &LineWell::left_checker, well.right_checker);
    add("right checker", "R", &LineWell::right_checker, well.left_checker);
}

void add_wave_handles(Handles& handles, const Entity& entity, const LineWell& well) {
    constexpr double usual_half_period = 200;  // px, for a wave that is yet to be made.
    static constexpr double shortest_half_period = 8;
    const Pose pose = entity.pose();
    const double span = distance(well.left_checker, well.right_checker);
    if (span < 1) return;
    // x runs from the left checker to the right, and the wave's first crest is toward -y.
    const Pose chord{pose.to_world(well.left_checker),
                     rotated((well.right_checker - well.left_checker) / span, pose.turn)};
    const Wave wave = well.wave.value_or(Wave{0, std::max(std::round(span / usual_half_period) / 2, 1.0)});
    const double periods = std::clamp(wave.periods, fewest_periods, most_dragged_periods);

    const auto set_amplitude = [=](Entity& e, Vec2 to, const Snap& snap) {
        Wave changed = wave;
        changed.amplitude = snap.length(-chord.to_local(to).y);
        e.as<LineWell>()->wave = changed.amplitude == 0 ? std::nullopt : std::optional(changed);
    };
    const auto set_periods = [=](Entity& e, Vec2 to, const Snap& snap) {
        const double wanted = std::clamp(span / (2 * std::max(chord.to_local(to).x, shortest_half_period)),
                                         fewest_periods, most_dragged_periods);
        Wave changed = wave;
        changed.periods = snap.on() ? std::round(wanted * 2) / 2 : tidy(wanted);
        e.as<LineWell>()->wave = changed;
    };
    const auto flatten = [key = entity.key()](Level& level) {
        change_entity(level, key, [](Entity& e) { e.as<LineWell>()->wave.reset(); });
    };

    Handle crest{.name = "wave's height",
                 .style = Style::round,
                 .at = chord.to_world(Vec2{span / (4 * periods), -wave.amplitude}),
                 .reshape = reshaping(entity, set_amplitude),
                 .text = "wave"};
    if (well.wave) {
        crest.remove = flatten;
        handles.push_back({.name = "wave's length",
                           .at = chord.to_world(Vec2{span / (2 * periods), 0}),
                           .reshape = reshaping(entity, set_periods),
                           .text = "length"});
    }
    handles.push_back(std::move(crest));
}

}  // namespace

void add_well_handles(Handles& handles, const Entity& entity, double pixel) {
    add_ring_handles(handles, entity, pixel);
    const auto* line = entity.as<LineWell>();
    if (!line) return;
    if (!line->wave) add_bend_handles(handles, entity, pixel);
    if (line->points.empty()) add_wave_handles(handles, entity, *line);
    add_checker_handles(handles, entity, *line);
}

}  // namespace apsis
