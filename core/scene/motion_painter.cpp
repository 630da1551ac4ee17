#include "core/scene/motion_painter.h"

#include <algorithm>

#include "core/scene/palette.h"

namespace apsis {
namespace {

/// A round time, of which a cycle has a couple of dozen at most.
double seconds_between_marks(double cycle) {
    constexpr double most_marks = 24;
    constexpr std::array round_times{0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 60.0};
    const double shortest = cycle / most_marks;
    return shortest <= round_times.back() ? *std::ranges::lower_bound(round_times, shortest) : shortest;
}

Color motion_ink(bool is_clear) {
    return palette::violet.faded(is_clear ? 0.95 : 0.32);
}

}  // namespace

/// Where one point goes in a cycle of a timetable.
struct MotionPainter::MotionPath {
    const Timetable& timetable;
    Shift carrier;
    Vec2 point;  ///< At rest.
    double seconds = 0;
    double breadth = 0;  ///< About how far it reaches across the world.

    Vec2 at(double time) const { return carrier.moved(timetable.at(time).moved(point)); }
};

void MotionPainter::draw_mover(const Entity& entity, const Timetable& timetable, const Family& family, bool is_clear) {
    // A wheel's many spokes would each draw the same circle.
    constexpr std::size_t most_arms = 8;
    if (timetable.seconds() == 0 || (!is_clear && drawn_ >= most_paths)) return;
    const Shift carrier = carriers_.of(entity);
    const Mover& mover = *entity.as<Mover>();
    const Box course = timetable.offsets().moved(entity.position);
    if (shows(carrier.moved(course))) {
        Entity unspun = entity;
        unspun.as<Mover>()->spin = mover.shuttles() ? mover.spin : 0;
        draw({timetable, carrier, entity.position, Timetable(unspun).seconds(), length(course.size())}, is_clear);
    }
    if (!timetable.turns()) return;
    const std::span<const Entity* const> children = family.children_of(entity.id);
    for (const Entity* child : children.first(std::min(children.size(), most_arms))) {
        const double arm = distance(child->position, entity.position);
        if (!is_long_enough(arm) || !shows(carrier.moved(course.grown(arm)))) continue;
        const MotionPath path{timetable, carrier, child->position, timetable.seconds(), 2 * arm};
        draw(path, is_clear);
        const double now = carriers_.seconds_run(entity);
        const Vec2 pivot = carrier.moved(timetable.at(now).moved(entity.position));
        shapes_.emplace_back(Line{{pivot, path.at(now)}, {motion_ink(is_clear).faded(0.6), 0, 1, 4}});
    }
}

void MotionPainter::draw_platform_marks(const Entity& entity) {
    const Timetable timetable(entity);
    draw_marks({timetable, carriers_.of(entity), entity.position, timetable.seconds()}, true);
}

bool MotionPainter::is_long_enough(double length) const {
    constexpr double least_pixels = 6;
    return length >= least_pixels * pixel_;
}

void MotionPainter::draw(const MotionPath& path, bool is_clear) {
    constexpr double least_marked_pixels = 120;  // On a smaller faint path, marks would only thicken the line.
    const bool is_small = !is_clear && path.breadth < least_marked_pixels * pixel_;
    // Enough for a circle that fills the view to look round, and for a path's corners to look sharp.
    const int faint_pieces = is_small ? 24 : 48;
    const int pieces = is_clear ? 240 : faint_pieces;
    Points line;
    line.reserve(pieces + 1);
    for (int i = 0; i <= pieces; ++i) line.push_back(path.at(path.seconds * i / pieces));
    shapes_.emplace_back(Line{std::move(line), {motion_ink(is_clear), 0, is_clear ? 1.6 : 1.2}});
    if (!is_small) draw_marks(path, is_clear);
    ++drawn_;
}

void MotionPainter::draw_marks(const MotionPath& path, bool is_clear) {
    const double step = seconds_between_marks(path.seconds);
    const auto count = static_cast<int>(std::ceil(path.seconds / step));
    for (int i = 0; i < count; ++i)
        shapes_.emplace_back(Disc{path.at(i * step), (is_clear ? 3 : 2) * pixel_, motion_ink(is_clear)});
}

}  // namespace apsis
