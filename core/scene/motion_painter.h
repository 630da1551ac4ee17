#pragma once

#include "core/level/motion/carriers.h"
#include "core/level/motion/family.h"
#include "core/scene/shapes.h"

namespace apsis {

/// Draws where movers take things, with marks at equal times. It is given entities of the level at rest.
class MotionPainter {
public:
    /// More faint paths than this would only be a haze.
    static constexpr std::size_t most_paths = 150;

    /// `pixel` is the size in the world of a screen px.
    MotionPainter(Carriers carriers, const Box& view, double pixel)
        : carriers_(std::move(carriers)), view_(view), pixel_(pixel) {}

    void draw_mover(const Entity& entity, const Timetable& timetable, const Family& family, bool is_clear);
    /// Its look has its rail.
    void draw_platform_marks(const Entity& entity);
    Shapes take_shapes() { return std::move(shapes_); }

private:
    struct MotionPath;

    bool is_long_enough(double length) const;
    bool shows(const Box& box) const { return is_long_enough(length(box.size())) && box.overlaps(view_); }
    void draw(const MotionPath& path, bool is_clear);
    void draw_marks(const MotionPath& path, bool is_clear);

    Carriers carriers_;
    Box view_;
    double pixel_;
    Shapes shapes_;
    std::size_t drawn_ = 0;
};

}  // namespace apsis
