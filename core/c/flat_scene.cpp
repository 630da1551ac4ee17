#include "core/base/overloaded.h"
#include "core/c/flat.h"

// Shapes as C's structs.
namespace apsis {
namespace {

apsis_shape new_shape(std::int32_t type, Color color) {
    return {.type = type, .color = packed(color), .text = ""};
}

void set_pen(apsis_shape& shape, const Pen& pen) {
    shape.pen_width = pen.width;
    shape.pen_pixels = pen.pixels;
    shape.pen_dash = pen.dash;
}

void set_frame(apsis_shape& shape, const TurnedBox& frame) {
    shape.centre = flat(frame.pose.position);
    shape.size = flat(frame.half * 2);
    shape.angle = angle_of(frame.pose.turn);
}

apsis_shape flat_disc(const Disc& disc) {
    apsis_shape shape = new_shape(APSIS_SHAPE_DISC, disc.color);
    shape.centre = flat(disc.centre);
    shape.radius = disc.radius;
    shape.style = static_cast<std::int32_t>(disc.shading);
    return shape;
}

apsis_shape flat_ring(const Ring& ring) {
    apsis_shape shape = new_shape(APSIS_SHAPE_RING, ring.pen.color);
    set_pen(shape, ring.pen);
    shape.centre = flat(ring.centre);
    shape.radius = ring.radius;
    return shape;
}

apsis_shape flat_box(const RoundBox& box) {
    apsis_shape shape = new_shape(APSIS_SHAPE_BOX, box.color);
    set_frame(shape, box.box);
    shape.radius = box.corner;
    return shape;
}

apsis_shape flat_line(const Line& line) {
    apsis_shape shape = new_shape(APSIS_SHAPE_LINE, line.pen.color);
    set_pen(shape, line.pen);
    shape.points = flat(line.points);
    shape.point_count = count_of(line.points);
    shape.style = line.closed ? 1 : 0;
    return shape;
}

apsis_shape flat_text(const Text& text) {
    apsis_shape shape = new_shape(APSIS_SHAPE_TEXT, text.color);
    set_frame(shape, {text.pose, {0, text.line_height / 2}});
    shape.text = text.text.c_str();
    return shape;
}

apsis_shape flat_label(const Label& label) {
    apsis_shape shape = new_shape(APSIS_SHAPE_LABEL, label.color);
    shape.centre = flat(label.at);
    shape.style = label.framed ? 1 : 0;
    shape.text = label.text.c_str();
    return shape;
}

}  // namespace

void FlatScene::show(Scene scene) {
    shapes_.clear();
    rings_.clear();
    scene_ = std::move(scene);
    for (const auto& part : scene_.parts) add(*part, Form::released);
}

void FlatScene::add(const Shapes& shapes, Form form) {
    const Overloaded add_each{
        [&](const Disc& disc) { shapes_.push_back(flat_disc(disc)); },
        [&](const Ring& ring) { shapes_.push_back(flat_ring(ring)); },
        [&](const RoundBox& box) { shapes_.push_back(flat_box(box)); },
        [&](const Line& line) { shapes_.push_back(flat_line(line)); },
        [&](const Fill& fill) { shapes_.push_back(flat_fill(fill)); },
        [&](const Picture& picture) { shapes_.push_back(flat_picture(picture, form)); },
        [&](const Text& text) { shapes_.push_back(flat_text(text)); },
        [&](const Label& label) {
            if (form == Form::whole) shapes_.push_back(flat_label(label));
        },
        [](const Backdrop&) {},  // No shape can hold its colours, so its part does.
    };
    for (const Shape& shape : shapes) std::visit(add_each, shape);
}

apsis_shape FlatScene::flat_fill(const Fill& fill) {
    apsis_shape shape = new_shape(APSIS_SHAPE_FILL, fill.color);
    set_rings(shape, *fill.rings);
    return shape;
}

apsis_shape FlatScene::flat_picture(const Picture& picture, Form form) {
    apsis_shape shape = new_shape(APSIS_SHAPE_PICTURE, picture.tint);
    set_frame(shape, picture.frame);
    shape.text = picture.path.c_str();
    if (picture.flip_x) shape.style += APSIS_PICTURE_FLIP_X;
    if (picture.flip_y) shape.style += APSIS_PICTURE_FLIP_Y;
    if (picture.repeats_x) shape.style += APSIS_PICTURE_REPEAT_X;
    if (picture.repeats_y) shape.style += APSIS_PICTURE_REPEAT_Y;
    if (picture.crisp) shape.pen_pixels = 1;
    if (picture.crisp && form == Form::whole) shape.style += APSIS_PICTURE_CRISP;
    if (!picture.region.empty()) shape.region = {flat(picture.region.min), flat(picture.region.max)};
    if (picture.outline) set_rings(shape, *picture.outline);
    return shape;
}

void FlatScene::set_rings(apsis_shape& shape, const PointLists& lists) {
    Rings& rings = rings_.emplace_back();
    for (const Points& ring : lists) {
        rings.points.insert(rings.points.end(), ring.begin(), ring.end());
        rings.sizes.push_back(count_of(ring));
    }
    shape.points = flat(rings.points);
    shape.point_count = count_of(rings.points);
    shape.ring_sizes = rings.sizes.data();
    shape.ring_count = count_of(rings.sizes);
}

}  // namespace apsis
