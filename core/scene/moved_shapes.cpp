#include "core/scene/moved_shapes.h"

#include "core/base/overloaded.h"

namespace apsis {
namespace {

/// A shared pointer hands back its deleter, so this rides along with the rings, and the public shapes need not know.
struct MovedRingsDeleter {
    RingsAtRest rest;

    void operator()(const PointLists* rings) const { std::default_delete<const PointLists>()(rings); }
};

void move_points(Points& points, const Shift& shift) {
    for (Vec2& point : points) point = shift.moved(point);
}

void move_rings(std::shared_ptr<const PointLists>& rings, const Shift& shift) {
    if (!rings) return;
    auto moved = std::make_unique<PointLists>(*rings);
    for (Points& ring : *moved) move_points(ring, shift);
    rings = std::shared_ptr<const PointLists>(moved.release(), MovedRingsDeleter{{rings, shift}});
}

}  // namespace

Shapes moved_shapes(Shapes shapes, const Shift& shift) {
    if (is_no_move(shift)) return shapes;
    const Overloaded move_each{
        [&](Disc& disc) { disc.centre = shift.moved(disc.centre); },
        [&](Ring& ring) { ring.centre = shift.moved(ring.centre); },
        [&](RoundBox& box) { box.box = shift.moved(box.box); },
        [&](Line& line) { move_points(line.points, shift); },
        [&](Fill& fill) { move_rings(fill.rings, shift); },
        [&](Picture& picture) {
            picture.frame = shift.moved(picture.frame);
            move_rings(picture.outline, shift);
        },
        [&](Text& text) { text.pose = shift.moved(text.pose); },
        [&](Label& label) { label.at = shift.moved(label.at); },
        [](Backdrop&) {},
    };
    for (Shape& shape : shapes) std::visit(move_each, shape);
    return shapes;
}

const RingsAtRest* rest_of(const std::shared_ptr<const PointLists>& rings) {
    const auto* deleter = std::get_deleter<MovedRingsDeleter>(rings);
    return deleter ? &deleter->rest : nullptr;
}

}  // namespace apsis
