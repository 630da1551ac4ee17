#pragma once

#include <deque>

#include "apsis/apsis.h"
#include "apsis/apsis_c.h"

namespace apsis {

/// The C++ interface's values as C's structs. They point into what they were made from.
inline apsis_vec2 flat(Vec2 v) {
    return {v.x, v.y};
}
inline Vec2 unflat(apsis_vec2 v) {
    return {v.x, v.y};
}
const apsis_vec2* flat(std::span<const Vec2> points);

apsis_input flat(const Input& input);
Input unflat(const apsis_input& input);
apsis_player flat(const PlayerView& player);
apsis_entity flat(const EntityView& entity);
apsis_property flat(const Property& property);

/// A scene as one array.
class FlatScene {
public:
    void show(Scene scene);
    const std::vector<apsis_shape>& shapes() const { return shapes_; }

private:
    struct Rings {
        Points points;
        std::vector<std::int32_t> sizes;
    };

    void add(const Shape& shape);
    void add_rings(apsis_shape& shape, const PointLists& lists);

    Scene scene_;
    std::vector<apsis_shape> shapes_;
    std::deque<Rings> rings_;
};

}  // namespace apsis
