#include "core/scene/terrain/strips.h"

#include <algorithm>

#include "core/math/convex.h"

namespace apsis {
namespace {

/// In a strip's depths: how far past a corner its mitre may reach. A right angle's is kept whole.
constexpr double longest_mitre = 1.5;

/// One side's share of a strip, in the side's own space.
class StripCell {
public:
    StripCell(const StripRun& run, std::size_t place, const StyleArt& style)
        : run_(run),
          strip_(*run.strip),
          place_(place),
          side_(*run.sides[place].side),
          grid_(style.is_pixel_art && side_.is_upright() ? style.scale : 0),
          top_(top_on_grid()),
          shape_({{-style.reach, top_}, {side_.length + style.reach, top_ + height()}}) {
        cut_tip(-1);
        cut_tip(1);
        cut_round_curve(-1);
        cut_round_curve(1);
    }

    const Convex& shape() const { return shape_; }

    /// The x that lies a distance into the run.
    double x_at(double along) const { return on_grid(along - run_.sides[place_].along); }
    double repeat_start() const { return on_grid(run_.sides[place_].repeat_start); }
    TurnedBox frame(double left, double length) const {
        return {{side_.start.to_world(Vec2{left + length / 2, top_ + height() / 2}), side_.way()},
                {length / 2, height() / 2}};
    }

private:
    double height() const { return strip_.above + strip_.below; }

    double on_grid(double x) const {
        if (grid_ == 0) return x;
        const double start = dot(side_.start.position, side_.way());
        return std::round((start + x) / grid_) * grid_ - start;
    }

    /// It is moved out of the ground and never into it, or the fill would show above it.
    double top_on_grid() const {
        constexpr double rounding_noise = 1e-6;
        if (grid_ == 0) return -strip_.above;
        const double edge = dot(side_.start.position, right_of(side_.way()));
        return std::floor((edge - strip_.above) / grid_ + rounding_noise) * grid_ - edge;
    }

    /// The side that is some steps on or back in the run, or null.
    const GroundSide* side_away(int steps) const {
        const auto count = std::ssize(run_.sides);
        const auto place = static_cast<std::ptrdiff_t>(place_) + steps;
        if (run_.start.cut == RunEnd::Cut::looped)
            return std::abs(steps) < count ? run_.sides[(place + count) % count].side : nullptr;
        return place >= 0 && place < count ? run_.sides[place].side : nullptr;
    }

    /// `sense` is -1 for its start, and 1 for its end.
    void cut_tip(int sense) {
        const Vec2 tip{sense < 0 ? 0 : side_.length, 0};
        if (const GroundSide* next = side_away(sense)) return cut_mitre(tip, next->way(), sense);
        const RunEnd& end = sense < 0 ? run_.start : run_.end;
        if (end.has_mitre()) cut_mitre(side_.start.to_local(end.point), end.way_beyond, sense);
    }

    void cut_mitre(Vec2 tip, Vec2 next_way, int sense) {
        const Vec2 own{static_cast<double>(sense), 0};
        const Vec2 next = unrotated(next_way, side_.way()) * sense;  // Both now lead away from the side's middle.
        const Vec2 across = normalized(own + next, own);
        shape_.cut(across, dot(tip, across));
        if (dot(own, next) >= 0) return;
        const Vec2 pointing = normalized(own - next);
        shape_.cut(pointing, dot(tip, pointing) + longest_mitre * (next.y > 0 ? strip_.above : strip_.below));
    }

    /// Round a curve that is tighter than the strip is deep, its short sides' cells come to a point, and the cells
    /// beyond them meet. Each keeps what is nearer to its own side.
    void cut_round_curve(int sense) {
        constexpr int most_steps = 48;           // Half of a planet's sides.
        constexpr double least_turn_cos = 0.99;  // Cells that are more nearly in line have no overlap to speak of.
        constexpr double rounding_noise = 1e-9;
        const Vec2 tip = sense < 0 ? side_.start.position : side_.end();
        const GroundSide* last = &side_;
        double bend = 0;  // Positive round a bulge, and negative round a hollow.
        for (int step = 1; step <= most_steps; ++step) {
            const GroundSide* next = side_away(sense * step);
            if (!next) return;
            const Vec2 near_tip = sense < 0 ? next->end() : next->start.position;
            const double turn = cross(last->way(), next->way()) * sense;
            const Vec2 way = unrotated(next->way(), side_.way());
            if (bend == 0 && std::abs(turn) > rounding_noise) bend = std::copysign(1.0, turn);
            const bool turns_back = turn * bend < -rounding_noise || way.y * sense * bend < -rounding_noise;
            if (turns_back || distance(near_tip, tip) > 2 * strip_.extent()) return;
            last = next;
            if (step == 1 || way.x > least_turn_cos) continue;
            const Vec2 inward = right_of(way);
            shape_.cut((Vec2{0, 1} - inward) * bend, -dot(side_.start.to_local(near_tip), inward) * bend);
        }
    }

    const StripRun& run_;
    const StripArt& strip_;
    std::size_t place_;
    const GroundSide& side_;
    double grid_;  ///< The size of the pixels that it keeps to, or 0.
    double top_;
    Convex shape_;
};

/// What one end of a run does to the cells near it. Its lengths are from that end, into the run.
struct EndZone {
    const EndArt* cap = nullptr;
    double outer = -Box::endless;      ///< Where the strip stops.
    double cap_inner = -Box::endless;  ///< Where the cap gives way to the repeats.
    double level = -Box::endless;      ///< Up to here the strip is as deep as `depth`, however the ground tapers.
    double depth = Box::endless;
};

class StripLayer {
public:
    StripLayer(std::vector<Picture>& pictures, const StripRun& run, const StyleArt& style, FarSide& far_side)
        : pictures_(pictures), run_(run), strip_(*run.strip), style_(style), far_side_(far_side) {
        start_ = zone_of(run.start, run.start_cap(), false);
        end_ = zone_of(run.end, run.end_cap(), true);
    }

    void add_side(std::size_t place) {
        const StripCell cell(run_, place, style_);
        if (cell.shape().empty()) return;
        const GroundSide& side = *run_.sides[place].side;
        const Box box = Box::of(cell.shape().corners());
        const auto x_from_start = [&](double length) { return std::clamp(cell.x_at(length), box.min.x, box.max.x); };
        const auto x_from_end = [&](double length) { return x_from_start(run_.length - length); };
        const double left = x_from_start(start_.outer);
        const double right = x_from_end(end_.outer);
        find_limits(side,
                    {left, std::max(left, x_from_start(start_.level)), std::min(right, x_from_end(end_.level)), right});

        const double start_cap_right = std::max(left, x_from_start(start_.cap_inner));
        const double end_cap_left = std::min(right, x_from_end(end_.cap_inner));
        const double repeats_left = std::max(left, x_from_start(start_.cap_inner + run_.start.fold));
        const double repeats_right = std::min(right, x_from_end(end_.cap_inner + run_.end.fold));
        const auto add_repeats = [&](double repeat_start, bool is_mirrored, double from, double to) {
            if (from >= to) return;
            Picture picture = style_.picture(strip_.still, cell.frame(repeat_start, run_.repeat));
            picture.flip_x = is_mirrored;
            picture.repeats_x = true;
            add_cut(std::move(picture), cell, side, from, to);
        };
        add_repeats(cell.x_at(start_.cap_inner), true, start_cap_right, repeats_left);
        add_repeats(cell.repeat_start(), false, repeats_left, repeats_right);
        add_repeats(cell.x_at(run_.length - end_.cap_inner), true, repeats_right, end_cap_left);
        if (start_.cap && left < start_cap_right)
            add_cut(cap_picture(*start_.cap, cell, cell.x_at(start_.outer)), cell, side, left, start_cap_right);
        if (end_.cap && end_cap_left < right) {
            const double cap_left = cell.x_at(run_.length - end_.outer) - end_.cap->length;
            add_cut(cap_picture(*end_.cap, cell, cap_left), cell, side, end_cap_left, right);
        }
    }

    /// The one before the side, if there is one.
    void add_corner(std::size_t place) {
        if (place == 0 && !run_.start.goes_on()) return;
        const GroundSide& side = *run_.sides[place].side;
        const Vec2 way_in = place == 0 ? run_.start.way_beyond : run_.sides[place - 1].side->way();
        const std::optional<Still>& corner = cross(way_in, side.way()) > 0 ? strip_.outer_corner : strip_.inner_corner;
        if (!corner || !is_sharp_bend(way_in, side.way())) return;
        const Pose pose{side.start.position, normalized(way_in + side.way(), side.way())};
        pictures_.push_back(style_.picture(*corner, {pose, style_.size_of(*corner) / 2}));
    }

private:
    EndZone zone_of(const RunEnd& end, const EndArt* cap, bool is_last) {
        if (!cap) return {.outer = end.has_mitre() ? -Box::endless : 0};
        // A cap is seen whole on a tip that tapers, so the ground's thickness is taken from further in.
        const double room = start_and_end_are_capped() ? run_.length / 2 : run_.length;
        const double level = std::min(std::max(2 * strip_.below, cap->length), room);
        const double at_tip = std::min(1.0, level);
        const auto limit_at = [&](double length) { return limit_along(is_last ? run_.length - length : length); };
        return {.cap = cap,
                .outer = -cap->overhang,
                .cap_inner = std::min(cap->length - cap->overhang, room),
                .level = level,
                .depth = std::max(limit_at(level), limit_at(at_tip))};
    }

    bool start_and_end_are_capped() const { return run_.start_cap() && run_.end_cap(); }

    double limit_along(double along) {
        const auto after = std::ranges::upper_bound(run_.sides, along, {}, &RunSide::along);
        const RunSide& found = after == run_.sides.begin() ? *after : *std::prev(after);
        return far_side_.limit_at(*found.side, strip_, along - found.along);
    }

    /// `x` holds the cell's left, the inner ends of the two level zones, and its right.
    void find_limits(const GroundSide& side, const std::array<double, 4>& x) {
        limits_.clear();
        append_limit(limits_, {x[0], x[1], start_.depth, start_.depth});
        far_side_.add_limits(limits_, side, strip_, x[1], x[2]);
        append_limit(limits_, {x[2], x[3], end_.depth, end_.depth});
    }

    Picture cap_picture(const EndArt& cap, const StripCell& cell, double left) const {
        Picture picture = style_.picture(cap.still, cell.frame(left, cap.length));
        picture.flip_x = cap.is_mirrored;
        return picture;
    }

    /// Adds the picture once for each limit, cut to what that leaves of the cell between `left` and `right`.
    void add_cut(Picture picture, const StripCell& cell, const GroundSide& side, double left, double right) {
        bool is_held = false;
        for (const DepthLimit& limit : limits_) {
            if (limit.right <= left || limit.left >= right) continue;
            Convex shape = cell.shape();
            shape.cut_across(std::max(left, limit.left), std::min(right, limit.right));
            if (!limit.is_open()) {
                const Vec2 deeper = right_of(normalized({limit.right - limit.left, limit.at_right - limit.at_left}));
                shape.cut(deeper, dot({limit.left, limit.at_left}, deeper));
            }
            if (shape.empty()) continue;
            if (is_held) pictures_.push_back(picture);
            PointLists rings(1);
            rings.front() = side.start.to_world(Points(shape.corners().begin(), shape.corners().end()));
            picture.outline = std::make_shared<const PointLists>(std::move(rings));
            is_held = true;
        }
        if (is_held) pictures_.push_back(std::move(picture));
    }

    std::vector<Picture>& pictures_;
    const StripRun& run_;
    const StripArt& strip_;
    const StyleArt& style_;
    FarSide& far_side_;
    EndZone start_;
    EndZone end_;
    std::vector<DepthLimit> limits_;
};

}  // namespace

void add_strip(std::vector<Picture>& pictures, const StripRun& run, const StyleArt& style, FarSide& far_side) {
    StripLayer layer(pictures, run, style, far_side);
    for (std::size_t place = 0; place < run.sides.size(); ++place) layer.add_side(place);
    for (std::size_t place = 0; place < run.sides.size(); ++place) layer.add_corner(place);
}

}  // namespace apsis
