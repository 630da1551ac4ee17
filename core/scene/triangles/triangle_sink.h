#pragma once

#include "apsis/batcher.h"
#include "core/math/convex.h"

namespace apsis {

struct ScreenCorner {
    Vec2 at;
    Color color;
    Vec2 uv;
};

/// Further from a view than this, even doubles cannot place an edge within it to a px. What lies there is left out.
inline bool is_within_reach(Vec2 screen) {
    constexpr double furthest = 1e13;
    return Box::around({}, furthest).contains(screen);
}

/// Gathers the triangles that show in a view. They come in doubles, and those that reach far outside it are cut, so
/// floats lose nothing however large a thing is.
class TriangleSink {
public:
    /// Forgets the triangles, and keeps their memory.
    void start(Vec2 view_size);

    void add(const ScreenCorner& a, const ScreenCorner& b, const ScreenCorner& c);
    void add_quad(const ScreenCorner& a, const ScreenCorner& b, const ScreenCorner& c, const ScreenCorner& d) {
        add(a, b, c);
        add(a, c, d);
    }

    const Box& view() const { return view_; }
    /// Cuts off what lies well outside the view.
    void cut_to_view(Convex& polygon) const;
    const std::vector<TriangleVertex>& vertices() const { return vertices_; }

private:
    void add_cut(const ScreenCorner& a, const ScreenCorner& b, const ScreenCorner& c);
    void put(const ScreenCorner& corner);

    Box view_;
    std::vector<TriangleVertex> vertices_;
};

}  // namespace apsis
