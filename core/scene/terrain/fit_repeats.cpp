#include <algorithm>

#include "core/scene/terrain/strip_runs.h"

// Where a strip's repeats fall. Each end of a run pins the picture, by what can be known on the spot, so no run needs
// to know how long its neighbours are.
namespace apsis {
namespace {

/// At `along` px into the run, the picture is `phase` px in.
struct RepeatPin {
    double along = 0;
    double phase = 0;
};

Vec2 nearest_axis(Vec2 way) {
    return std::abs(way.x) >= std::abs(way.y) ? Vec2{std::copysign(1.0, way.x), 0} : Vec2{0, std::copysign(1.0, way.y)};
}

/// Both pieces at a joint work this out alike. It is the joint's distance along its own heading, which agrees with the
/// next joint's on any straight row. A heading near an axis counts as that axis, so gentle hills agree too.
double phase_at_joint(const RunEnd& joint, Vec2 way) {
    constexpr double near_axis_cos = 0.9;  // About 25°, along which a strip is stretched by a tenth.
    const Vec2 heading = normalized(way + joint.way_beyond, way);
    const Vec2 axis = nearest_axis(heading);
    return dot(joint.point, dot(heading, axis) > near_axis_cos ? axis : heading);
}

/// A repeat starts at an end of the run, or at the inner side of its cap.
RepeatPin pin_at(const RunEnd& end, const EndArt* cap, const GroundSide& side, double along, double inward) {
    if (end.cut == RunEnd::Cut::joined) return {along, phase_at_joint(end, side.way())};
    return {cap ? along + inward * (cap->length - cap->overhang) : along, 0};
}

/// The first side that follows the end's pin, if the pins cannot both be met. A seam shows least at a free end, and
/// then at the sharpest bend.
std::size_t seam_of(const StripRun& run) {
    const std::size_t count = run.sides.size();
    if (run.end.cut != RunEnd::Cut::joined) return count;
    if (run.start.cut != RunEnd::Cut::joined) return 0;
    const auto straightness_at = [&](std::size_t i) {
        return dot(i == 0 ? run.start.way_beyond : run.sides[i - 1].side->way(),
                   i == count ? run.end.way_beyond : run.sides[i].side->way());
    };
    std::size_t seam = count;
    for (std::size_t i = 0; i < count; ++i) {
        if (straightness_at(i) < straightness_at(seam)) seam = i;
    }
    return seam;
}

/// By how much the picture is drawn longer, so that it meets both pins. Nothing if that would show.
std::optional<double> stretch_between(const StripRun& run, const RepeatPin& first, const RepeatPin& last) {
    constexpr double most_unseen = 0.15;  // Of its length.
    const double period = run.strip->length;
    const double span = last.along - first.along;
    const double fitted = span + std::remainder(last.phase - first.phase - span, period);
    const bool is_round =
        run.start.cut == RunEnd::Cut::looped && !is_sharp_bend(run.start.way_beyond, run.end.way_beyond);
    if (is_round) return span / std::max(fitted, period);
    if (span > 0 && std::abs(span - fitted) <= most_unseen * fitted) return span / fitted;
    return std::nullopt;
}

/// Where the pins cannot both be met, the picture turns back on itself within half a repeat of a cap, and so comes to
/// that at the start of a repeat.
void fold_at_seam(StripRun& run, std::size_t seam, const RepeatPin& first, const RepeatPin& last) {
    const bool is_at_end = seam == run.sides.size();
    if (!(is_at_end ? run.end_cap() : run.start_cap()) || (!is_at_end && seam != 0)) return;
    const double span = last.along - first.along;
    const double repeats = (span + first.phase - last.phase) / run.repeat;
    const double fold = (repeats - std::floor(repeats)) * run.repeat / 2;
    if (fold <= span) (is_at_end ? run.end : run.start).fold = fold;
}

}  // namespace

void fit_repeats(StripRun& run, bool is_pixel_art) {
    const RepeatPin first = pin_at(run.start, run.start_cap(), *run.sides.front().side, 0, 1);
    const RepeatPin last = pin_at(run.end, run.end_cap(), *run.sides.back().side, run.length, -1);
    const bool keeps_to_grid =
        is_pixel_art && std::ranges::any_of(run.sides, [](const RunSide& each) { return each.side->is_upright(); });
    const std::optional<double> fitting = keeps_to_grid ? std::nullopt : stretch_between(run, first, last);
    const double stretch = fitting.value_or(1);
    const std::size_t seam = fitting ? run.sides.size() : seam_of(run);
    run.repeat = run.strip->length * stretch;
    if (!fitting) fold_at_seam(run, seam, first, last);
    for (std::size_t i = 0; i < run.sides.size(); ++i) {
        const RepeatPin& pin = i < seam ? first : last;
        run.sides[i].repeat_start = std::fmod(pin.along - pin.phase * stretch - run.sides[i].along, run.repeat);
    }
}

}  // namespace apsis
