#include "core/scene/triangles/picture_triangles.h"

#include <algorithm>

#include "core/math/triangulation.h"
#include "core/scene/picture_cut.h"

namespace apsis {
namespace {

/// One direction of a picture, as it lies on screen. Its copies are numbered from 0 for the one in its frame.
struct CopyAxis {
    Vec2 way;
    double start = 0;   ///< How far along `way` the frame begins.
    double length = 0;  ///< Of one copy.
    bool repeats = false;
    double first_uv = 0;  ///< Where a copy begins.
    double last_uv = 0;

    double edge(double copy) const { return start + copy * length; }
    double uv_at(Vec2 point, double copy) const {
        return first_uv + (last_uv - first_uv) * std::clamp((dot(point, way) - edge(copy)) / length, 0.0, 1.0);
    }
};

/// Calls `visit(piece, copy)` for the piece of the polygon that lies in each copy.
template <class Visit>
void for_each_copy(const Convex& polygon, const CopyAxis& axis, Visit visit) {
    if (polygon.empty()) return;
    double first = 0;
    int count = 1;
    if (axis.repeats) {
        constexpr double rounding = 1e-7;     // In copies. An outline often ends exactly where a copy does.
        constexpr double most_copies = 1024;  // More than a view holds, unless its numbers have lost all precision.
        const auto along = [&](Vec2 point) { return (dot(point, axis.way) - axis.start) / axis.length; };
        const auto [least, most] = std::ranges::minmax(polygon.corners(), {}, along);
        first = std::floor(along(least) + rounding);
        const double copies = std::ceil(along(most) - rounding) - first;
        count = copies > 0 && copies <= most_copies ? static_cast<int>(copies) : 0;
    }
    for (int i = 0; i < count; ++i) {
        const double copy = first + i;
        Convex piece = polygon;
        piece.cut(-axis.way, -axis.edge(copy));
        piece.cut(axis.way, axis.edge(copy + 1));
        if (!piece.empty()) visit(piece, copy);
    }
}

/// Copies that are too small to make out would be millions of triangles, so those are doubled until they are not.
double shown_copy_length(double length, Vec2 view_size) {
    constexpr double least_length = 4;  // px
    constexpr double most_across_view = 320;
    const double least = std::max(least_length, std::max(view_size.x, view_size.y) / most_across_view);
    return length >= least ? length : length * std::exp2(std::ceil(std::log2(least / length)));
}

/// The least and the greatest uv at which to sample the stretch of a file from `first` to `last`.
std::pair<double, double> sampled_stretch(double first, double last, double file_length, bool crisp) {
    constexpr double smooth_inset = 0.5;      // In texels: a filter blends those whose centres lie round a place.
    constexpr double crisp_inset = 1.0 / 64;  // The nearest texel is taken, so it need only outweigh rounding.
    const double inset = crisp ? crisp_inset : smooth_inset;
    // Nothing lies past the file's own edge.
    return {first > 0 ? (first + inset) / file_length : 0, last < file_length ? (last - inset) / file_length : 1};
}

class PictureCutter {
public:
    PictureCutter(TriangleSink& sink, const Camera& camera, const Picture& picture, const Box& region, Vec2 file_size)
        : sink_(sink), camera_(camera), tint_(picture.tint) {
        const Vec2 centre = camera.to_screen(picture.frame.pose.position);
        const Vec2 turn = unrotated(picture.frame.pose.turn, camera.turn);
        const auto axis_of = [&](double Vec2::*side, Vec2 way, bool repeats, bool is_flipped) {
            const double half = picture.frame.half.*side * camera.zoom;
            auto [first, last] = sampled_stretch(region.min.*side, region.max.*side, file_size.*side, picture.crisp);
            if (is_flipped) std::swap(first, last);
            const double length = repeats ? shown_copy_length(2 * half, camera.size) : 2 * half;
            return CopyAxis{way, dot(centre, way) - half, length, repeats, first, last};
        };
        const bool has_outline = picture.outline != nullptr;
        across_ = axis_of(&Vec2::x, turn, has_outline && picture.repeats_x, picture.flip_x);
        down_ = axis_of(&Vec2::y, right_of(turn), has_outline && picture.repeats_y, picture.flip_y);
    }

    void add_whole(const TurnedBox& frame) {
        const auto [a, b, c, d] = frame.corners();
        const auto corner = [&](Vec2 point, double u, double v) {
            return ScreenCorner{camera_.to_screen(point), tint_, {u, v}};
        };
        sink_.add_quad(corner(a, across_.first_uv, down_.first_uv), corner(b, across_.last_uv, down_.first_uv),
                       corner(c, across_.last_uv, down_.last_uv), corner(d, across_.first_uv, down_.last_uv));
    }

    /// The ring is in the world, and has few enough points for a `Convex`.
    void add_convex(std::span<const Vec2> ring) {
        std::array<Vec2, Convex::most_given_corners> on_screen;
        std::ranges::transform(ring, on_screen.begin(), [&](Vec2 point) { return camera_.to_screen(point); });
        const std::span<const Vec2> corners = std::span(on_screen).first(ring.size());
        if (!Box::of(corners).overlaps(sink_.view()) || !std::ranges::all_of(corners, is_within_reach)) return;
        Convex polygon(corners);
        sink_.cut_to_view(polygon);
        for_each_copy(polygon, down_, [&](const Convex& strip, double row) {
            for_each_copy(strip, across_, [&](const Convex& piece, double column) { add_piece(piece, column, row); });
        });
    }

private:
    void add_piece(const Convex& piece, double column, double row) {
        const auto corner = [&](Vec2 at) {
            return ScreenCorner{at, tint_, {across_.uv_at(at, column), down_.uv_at(at, row)}};
        };
        const std::span<const Vec2> corners = piece.corners();
        const ScreenCorner first = corner(corners[0]);
        ScreenCorner last = corner(corners[1]);
        for (const Vec2 at : corners.subspan(2)) {
            const ScreenCorner next = corner(at);
            sink_.add(first, last, next);
            last = next;
        }
    }

    TriangleSink& sink_;
    const Camera& camera_;
    Color tint_;
    CopyAxis across_;
    CopyAxis down_;
};

}  // namespace

void add_picture_triangles(TriangleSink& sink, TriangleCache& cache, const Camera& camera, const Picture& picture,
                           Vec2 file_size) {
    const Box region = shown_region(picture, file_size);
    const bool has_size =
        picture.frame.half.x > 0 && picture.frame.half.y > 0 && region.size().x > 0 && region.size().y > 0;
    const bool can_be_placed = is_within_reach(camera.to_screen(picture.frame.pose.position)) &&
                               is_within_reach(picture.frame.half * camera.zoom);
    if (!has_size || !can_be_placed) return;
    PictureCutter cutter(sink, camera, picture, region, file_size);
    if (!picture.outline) return cutter.add_whole(picture.frame);

    const PointLists& rings = *picture.outline;
    const bool is_one_small_ring = rings.size() == 1 && rings[0].size() <= Convex::most_given_corners;
    if (is_one_small_ring && is_convex_ring(rings[0])) return cutter.add_convex(rings[0]);
    const std::span<const Vec2> points = cache.of(picture.outline);
    for (std::size_t i = 0; i < points.size(); i += 3) cutter.add_convex(points.subspan(i, 3));
}

}  // namespace apsis
