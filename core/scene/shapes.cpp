#include "core/scene/shapes.h"

namespace apsis {

Fill filled(PointLists rings, Color color) {
    return {std::make_shared<const PointLists>(std::move(rings)), color};
}

void add_polygon(Shapes& shapes, Points ring, Color color) {
    shapes.emplace_back(filled({ring}, color));
    shapes.emplace_back(Line{std::move(ring), {color, 0, 1}, true});
}

void add_arrow(Shapes& shapes, Vec2 from, Vec2 to, double head, const Pen& pen) {
    const Vec2 back = normalized(from - to) * head;
    const Vec2 aside = right_of(back) * 0.6;
    shapes.emplace_back(Line{{from, to}, pen});
    shapes.emplace_back(Line{{to + back + aside, to, to + back - aside}, {pen.color, pen.width, pen.pixels}});
}

void fade(Shapes& shapes, double opacity) {
    for (Shape& shape : shapes) {
        std::visit(
            [&](auto& s) {
                if constexpr (requires { s.pen; }) s.pen.color = s.pen.color.faded(opacity);
                if constexpr (requires { s.color; }) s.color = s.color.faded(opacity);
                if constexpr (requires { s.tint; }) s.tint = s.tint.faded(opacity);
            },
            shape);
    }
}

}  // namespace apsis
