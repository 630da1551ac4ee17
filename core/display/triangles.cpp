#include "core/display/triangles.h"

#include <GL/glu.h>

#include <array>
#include <deque>
#include <memory>

namespace apsis {
namespace {

struct Output {
    Points triangles;
    std::deque<Vec2> points;  ///< The tessellator holds pointers to them.
};

void on_vertex(void* point, void* output) {
    static_cast<Output*>(output)->triangles.push_back(*static_cast<Vec2*>(point));
}

void on_crossing(const GLdouble* at, void**, const GLfloat*, void** point, void* output) {
    *point = &static_cast<Output*>(output)->points.emplace_back(Vec2{at[0], at[1]});
}

/// Listening for edge flags makes the tessellator give plain triangles, and no fans or strips.
void on_edge_flag(GLboolean) {}

template <class Function>
void listen(GLUtesselator* tessellator, GLenum event, Function* function) {
    gluTessCallback(tessellator, event, reinterpret_cast<void (*)()>(function));
}

}  // namespace

Points triangulate(const PointLists& rings) {
    if (rings.size() == 1 && rings[0].size() == 3) return rings[0];
    const std::unique_ptr<GLUtesselator, void (*)(GLUtesselator*)> owner(gluNewTess(), gluDeleteTess);
    GLUtesselator* tessellator = owner.get();
    listen(tessellator, GLU_TESS_VERTEX_DATA, on_vertex);
    listen(tessellator, GLU_TESS_COMBINE_DATA, on_crossing);
    listen(tessellator, GLU_TESS_EDGE_FLAG, on_edge_flag);
    gluTessNormal(tessellator, 0, 0, 1);

    Output output;
    gluTessBeginPolygon(tessellator, &output);
    for (const Points& ring : rings) {
        gluTessBeginContour(tessellator);
        for (const Vec2 point : ring) {
            std::array<GLdouble, 3> at{point.x, point.y, 0};
            gluTessVertex(tessellator, at.data(), &output.points.emplace_back(point));
        }
        gluTessEndContour(tessellator);
    }
    gluTessEndPolygon(tessellator);
    output.triangles.resize(output.triangles.size() / 3 * 3);
    return std::move(output.triangles);
}

}  // namespace apsis
