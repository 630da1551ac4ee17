#pragma once

#include <algorithm>

#include "apsis/camera.h"
#include "apsis/shapes.h"

namespace apsis {

/// Calls `visit(from, to)`, in screen px, for each straight stretch of a line that is in view: a segment, or a dash.
/// `width` and `dash` are in screen px too.
template <class Visit>
void for_each_stroke(const Line& line, const Camera& camera, double width, double dash, Visit visit) {
    if (line.points.empty()) return;
    const double period = 2 * dash;  // A dash and a gap.
    const Box view = Box{{}, camera.size}.grown(width + 1);
    // A segment so long that its numbers have lost their precision may seem to have any length in view.
    const double most_dashes = length(view.size()) / period + 2;
    const std::size_t segments = line.closed ? line.points.size() : line.points.size() - 1;

    double travelled = 0;
    for (std::size_t i = 0; i < segments; ++i) {
        const Vec2 from = camera.to_screen(line.points[i]);
        const Vec2 to = camera.to_screen(line.points[(i + 1) % line.points.size()]);
        const Vec2 way = normalized(to - from, {1, 0});
        const double travelled_before = travelled;
        travelled += distance(from, to);

        // Only the part that is in view, as distances along the segment.
        const auto [first, last] = view.clip(from, way, distance(from, to));
        const bool is_in_view = first <= last;
        if (!is_in_view) continue;
        if (dash <= 0) {
            visit(from + way * first, from + way * last);
            continue;
        }
        // The dashes keep their rhythm round corners, and their places as the view moves.
        const double first_dash = first - std::fmod(travelled_before + first, period);
        for (int n = 0; n < most_dashes && first_dash + period * n < last; ++n) {
            const double start = std::max(first_dash + period * n, first);
            const double end = std::min(first_dash + period * n + dash, last);
            if (start < end) visit(from + way * start, from + way * end);
        }
    }
}

}  // namespace apsis
