#include "core/audit/advice/edits/solid_push.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/audit/advice/edits/moving.h"
#include "core/level/reshape.h"
#include "core/math/polygon.h"

namespace apsis::advising {
namespace {

/// Points that follow each other in one of a solid's rings.
struct Face {
    std::size_t ring = 0;  ///< 0 is the outline, and the holes follow.
    int first = 0;         ///< These two count on round the ring, and so may lie outside it.
    int last = 0;
    Vec2 nearest;  ///< To the push's point.
};

/// A solid's outline or one of its holes, in its own space.
class Ring {
public:
    Ring(Points points, bool is_hole, bool is_open)
        : points_(std::move(points)), is_open_(is_open), outside_((signed_area(points_) > 0) != is_hole ? -1 : 1) {}

    const Points& points() const { return points_; }
    int size() const { return static_cast<int>(points_.size()); }
    bool has(int index) const { return !is_open_ || (index >= 0 && index < size()); }
    Vec2 at(int index) const { return points_[wrapped(index)]; }
    void shift(int index, Vec2 by) { points_[wrapped(index)] = tidy(at(index) + by); }

    /// Of the side from that point to the next. A line faces both ways.
    bool faces(int side, Vec2 way) const {
        constexpr double least_lean = 0.4;  // The cosine of the steepest usual floor.
        if (!has(side) || !has(side + 1)) return false;
        const double lean = outside_ * dot(right_of(normalized(at(side + 1) - at(side))), way);
        return (is_open_ ? std::abs(lean) : lean) > least_lean;
    }

private:
    std::size_t wrapped(int index) const { return static_cast<std::size_t>((index % size() + size()) % size()); }

    Points points_;
    bool is_open_;
    double outside_;
};

std::vector<Ring> own_rings(const Solid& solid) {
    std::vector<Ring> rings{{solid.points, false, solid.open}};
    if (solid.open) return rings;
    for (const Points& hole : solid.holes) rings.emplace_back(hole, true, false);
    return rings;
}

std::optional<Face> face_near(const std::vector<Ring>& rings, Vec2 point, Vec2 facing) {
    std::optional<Face> face;
    for (std::size_t index = 0; index < rings.size(); ++index) {
        const Ring& ring = rings[index];
        for (int side = 0; side < ring.size(); ++side) {
            if (!ring.faces(side, facing)) continue;
            const Vec2 nearest = Segment{ring.at(side), ring.at(side + 1)}.nearest(point);
            if (!face || distance(nearest, point) < distance(face->nearest, point))
                face = {index, side, side + 1, nearest};
        }
    }
    if (!face) return std::nullopt;
    const Ring& ring = rings[face->ring];
    const auto has_room = [&] { return face->last - face->first + 1 < ring.size(); };
    while (has_room() && ring.faces(face->last, facing)) ++face->last;
    while (has_room() && ring.faces(face->first - 1, facing)) --face->first;
    return face;
}

/// A line has no side toward a gap, so its end is drawn out.
Face end_near(const Ring& line, Vec2 point) {
    const int last = line.size() - 1;
    const int end = distance(line.at(0), point) <= distance(line.at(last), point) ? 0 : last;
    return {0, end, end, line.at(end)};
}

/// Moves the face, and takes along the points of a rough wall that it overtakes.
Ring with_face_moved(const Ring& ring, const Face& face, Vec2 way, double px) {
    Ring moved = ring;
    for (int index = face.first; index <= face.last; ++index) moved.shift(index, way * px);
    int others = ring.size() - (face.last - face.first + 1);
    for (const int sense : {1, -1}) {
        const int end = sense > 0 ? face.last : face.first;
        for (int index = end + sense; others > 0 && ring.has(index); index += sense) {
            const double ahead = dot(ring.at(index) - ring.at(end), way);
            if (ahead <= 0 || ahead >= px) break;
            moved.shift(index, way * (px - ahead));
            --others;
        }
    }
    return moved;
}

bool is_sound(const Solid& solid, const Ring& before, const Ring& after) {
    if (solid.open) return true;
    PointLists rings{without_repeats(solid.points, true)};
    for (const Points& hole : solid.holes) rings.push_back(without_repeats(hole, true));
    const bool keeps_its_winding = signed_area(before.points()) * signed_area(after.points()) > 0;
    return keeps_its_winding && !rings_cross(rings);
}

}  // namespace

std::optional<PushedGround> pushed_solid(const CompiledLevel& compiled, const Entity& entity, const Push& push) {
    const Solid& solid = *entity.as<Solid>();
    const Pose pose = entity.pose();
    const std::vector<Ring> rings = own_rings(solid);
    const Vec2 near = pose.to_local(push.near);
    const std::optional<Face> found = solid.open && push.is_outward()
                                          ? end_near(rings.front(), near)
                                          : face_near(rings, near, unrotated(push.facing, pose.turn));
    if (!found) return std::nullopt;
    const Face face = *found;
    const Ring& ring = rings[face.ring];

    // A smooth solid's surface lies off its points, so a foothold goes with the side that is nearest to it.
    const Contour contour(entity, compiled.level.settings());
    const auto bears = [&](Vec2 point) {
        if (push.is_outward() || contour.distance_to(point) > foothold_tolerance) return false;
        const auto side = static_cast<int>(nearest_on_path(ring.points(), !solid.open, pose.to_local(point)).segment);
        const auto is_in_face = [&](int laps) {
            return side + laps * ring.size() >= face.first && side + laps * ring.size() < face.last;
        };
        return is_in_face(-1) || is_in_face(0) || is_in_face(1);
    };
    const std::vector<Rider> riders = riders_of(compiled, entity, bears);

    const auto by = [level = compiled.level, entity, ring, face, riders,
                     way = push.way](int px) -> std::optional<Level> {
        const Ring moved = with_face_moved(ring, face, unrotated(way, entity.pose().turn), px);
        Entity reshaped = entity;
        Solid& shape = *reshaped.as<Solid>();
        (face.ring == 0 ? shape.points : shape.holes[face.ring - 1]) = moved.points();
        if (!is_sound(shape, ring, moved)) return std::nullopt;
        Level changed = level;
        move_riders(changed, riders, [&](Vec2) { return way * px; });
        changed.put(std::move(reshaped));
        return changed;
    };
    const double most = dot(push.limit - pose.to_world(face.nearest), push.way);
    const int first_side = (face.first + ring.size()) % ring.size();
    return PushedGround{by, push.way, static_cast<int>(most), fmt::format("{}.{}", face.ring, first_side)};
}

}  // namespace apsis::advising
