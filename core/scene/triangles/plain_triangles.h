#pragma once

#include "core/scene/triangles/triangle_cache.h"
#include "core/scene/triangles/triangle_sink.h"

namespace apsis {

/// Makes triangles of the shapes that have no picture. An edge is smoothed by a fringe one px wide, which fades out.
class PlainTriangles {
public:
    /// It keeps the references.
    PlainTriangles(const Camera& camera, TriangleSink& sink, TriangleCache& cache)
        : camera_(camera), sink_(sink), cache_(cache) {}

    void add(const Disc& disc);
    void add(const Ring& ring);
    void add(const RoundBox& box);
    void add(const Line& line);
    void add(const Fill& fill);
    void add(const Backdrop& backdrop);

private:
    /// All that follows is in screen px.

    /// The outline that lies at some distance round a box, which may be only a point.
    struct Contour {
        double radius = 0;
        Color color;
    };

    bool may_show(Vec2 centre, double reach) const { return sink_.view().grown(reach + 1).contains(centre); }
    /// Fills the bands between contours. If `is_filled`, it also fills the inside of the first.
    void add_bands(const TurnedBox& core, std::span<const Contour> contours, bool is_filled);
    void add_rounded(const TurnedBox& box, double corner, Color color);
    void add_glow(Vec2 centre, double radius, Color color);
    void add_sphere(Vec2 centre, double radius, Color color);
    /// Its sides are smoothed, and its ends are not, so that it joins the next.
    void add_bar(Vec2 from, Vec2 to, double width, Color color);
    double width_of(const Pen& pen) const { return pen.width * camera_.zoom + pen.pixels; }

    const Camera& camera_;
    TriangleSink& sink_;
    TriangleCache& cache_;
};

}  // namespace apsis
