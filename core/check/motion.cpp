#include <fmt/core.h>

#include <set>

#include <map>
#include "core/base/text.h"
#include "core/check/course.h"
#include "core/check/validators.h"
#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/sim/gravity/gravity_field.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// Each moment of a longer chain takes so long to find that it is not followed.
constexpr std::size_t longest_followed_chain = 64;

bool is_firm_ground(const Entity& entity) {
    return can_be_stood_on(entity) && !prop_of(entity);
}

/// What of it the player must be able to get to: all of ground, and the middle of a place on the course.
Points points_to_be_reached(const Entity& entity, const Settings& settings) {
    if (kinds_of<Spawn, Goal, Checkpoint, Pickup>.contains(entity)) return {entity.position};
    Points points;
    if (!is_firm_ground(entity) || is_deadly(entity)) return points;
    for (const Points& ring : silhouette_of(entity, settings)) points.insert(points.end(), ring.begin(), ring.end());
    return points;
}

/// Returns whether it has reported anything.
bool check_stays_in_bounds(const Entity& entity, const Settings& settings, const FrameTree& tree,
                           const Report& report) {
    const Box bounds = settings.bounds->box();
    const FrameIndex frame = tree.frame_of(entity);
    const Box sweep = tree.sweep(frame, bounds_of(entity, settings));
    if (bounds.contains(sweep.min) && bounds.contains(sweep.max)) return false;
    const Points points = points_to_be_reached(entity, settings);
    const Course course(tree, frame);
    if (points.empty() || course.links() > longest_followed_chain) return false;
    for (const double seconds : course.moments()) {
        const Shift shift = course.at(seconds);
        if (std::ranges::all_of(points, [&](Vec2 point) { return bounds.contains(shift.moved(point)); })) continue;
        if (seconds == 0) return false;
        report.about(entity).warning(
            "sweeps_out_of_bounds", "parent",
            fmt::format("After about {} s it is carried out of the level's bounds, where the player dies.",
                        number_text(seconds, 1)));
        return true;
    }
    return false;
}

/// In px/s². It is the median over its course, since a sudden turn at the end of a path throws nothing off for long.
double usual_acceleration(const std::vector<std::array<Shift, 3>>& instants, Vec2 point) {
    std::vector<double> all;
    all.reserve(instants.size());
    for (const auto& [before, now, after] : instants)
        all.push_back(length(before.moved(point) + after.moved(point) - now.moved(point) * 2) /
                      (tick_seconds * tick_seconds));
    const auto middle = all.begin() + std::ssize(all) / 2;
    std::ranges::nth_element(all, middle);
    return *middle;
}

/// A few of the course's moments, each with a tick before it and a tick after.
std::vector<std::array<Shift, 3>> instants_of(const Course& course) {
    constexpr std::size_t wanted = 12;
    const std::vector<double> moments = course.moments();
    std::vector<std::array<Shift, 3>> instants;
    for (std::size_t i = 0; i < moments.size(); i += 1 + moments.size() / wanted)
        instants.push_back(
            {course.at(moments[i] - tick_seconds), course.at(moments[i]), course.at(moments[i] + tick_seconds)});
    return instants;
}

/// The middles of the sides of its bounds, which for a planet are on its surface.
std::array<Vec2, 4> outermost_points(const Entity& entity, const Settings& settings) {
    const Box box = bounds_of(entity, settings);
    const Vec2 centre = box.centre();
    return {{{box.min.x, centre.y}, {box.max.x, centre.y}, {centre.x, box.min.y}, {centre.x, box.max.y}}};
}

void check_speeds(const Level& level, const FrameTree& tree, const Report& report) {
    const GravityField gravity(level);
    std::map<FrameIndex, std::vector<const Entity*>> ground_of_frames;
    for (const Entity* entity : tree.carried()) {
        if (is_firm_ground(*entity) && !is_deadly(*entity)) ground_of_frames[tree.frame_of(*entity)].push_back(entity);
    }
    for (const auto& [frame, ground] : ground_of_frames) {
        const Course course(tree, frame);
        if (course.links() > longest_followed_chain) continue;
        const std::vector<std::array<Shift, 3>> instants = instants_of(course);
        struct {
            const Entity* entity = nullptr;
            double acceleration = 0;
            double weight = 0;
        } worst;
        for (const Entity* entity : ground) {
            for (const Vec2 point : outermost_points(*entity, level.settings())) {
                const double acceleration = usual_acceleration(instants, point);
                const double weight = length(gravity.at(point).pull);
                if (weight > 0 && acceleration - weight > worst.acceleration - worst.weight)
                    worst = {entity, acceleration, weight};
            }
        }
        if (!worst.entity) continue;
        report.about(*worst.entity)
            .warning(
                "too_fast_to_stand", "parent",
                fmt::format("It is whirled too fast to stand on: {} px/s² against a gravity of {}. Slow its mover.",
                            number_text(worst.acceleration, 0), number_text(worst.weight, 0)));
    }
}

}  // namespace

void check_motion(const Level& level, const Report& report) {
    const FrameTree tree(level);
    if (tree.empty()) return;
    check_collisions(level, tree, report);
    check_speeds(level, tree, report);
    if (!level.settings().bounds) return;
    // One entity of a frame speaks for the rest.
    std::set<FrameIndex> reported;
    for (const Entity* entity : tree.carried()) {
        const FrameIndex frame = tree.frame_of(*entity);
        if (reported.contains(frame) || tree.frames()[frame].is_loose) continue;
        const bool leaves = check_stays_in_bounds(*entity, level.settings(), tree, report);
        if (leaves) reported.insert(frame);
    }
}

}  // namespace apsis
