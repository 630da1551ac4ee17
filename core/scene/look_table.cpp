#include "core/scene/look_table.h"

#include "core/level/geometry.h"
#include "core/level/kind_table.h"
#include "core/picture/picture_file.h"
#include "core/scene/palette.h"

namespace apsis {
namespace {

/// What shows only in the editor is see-through, so that it hides nothing.
void draw_plain_look(Shapes& shapes, const Subject& subject) {
    const Entity& entity = subject.entity;
    const Color edge = color_of(entity);
    const bool only_in_editor = info_of(entity.kind).only_in_editor;
    const Color fill = only_in_editor ? edge.faded(0.1) : mix(edge, palette::night, 0.45);
    const Pen pen{edge, 0, 1.5, only_in_editor ? 4.0 : 0.0};
    const std::optional<double> radius = radius_of(entity);
    const std::optional<TurnedBox> box = box_of(entity);
    const std::optional<Picture> picture = radius ? round_picture_of(subject, entity.pose(), *radius)
                                                  : picture_of(subject, box.value_or(placeholder_box(entity)));
    if (picture) {
        shapes.emplace_back(*picture);
    } else if (radius) {
        shapes.emplace_back(Disc{entity.position, *radius, fill});
        shapes.emplace_back(Ring{entity.position, *radius, pen});
    } else if (box) {
        shapes.emplace_back(RoundBox{*box, 0, fill});
        shapes.emplace_back(Line{box->outline(), pen, true});
    } else {
        shapes.emplace_back(RoundBox{{{entity.position, direction(45)}, {7, 7}}, 2, edge});
    }
}

}  // namespace

LookTable::Draw LookTable::of(const Entity& entity) const {
    const Draw own = draws_[entity.kind.index()];
    return own ? own : draw_plain_look;
}

std::optional<Picture> picture_of(const Subject& subject, const TurnedBox& frame, const PointLists& outline) {
    const std::string image = subject.settings.resolve(image_of(subject.entity));
    if (image.empty()) return std::nullopt;
    Picture picture{.path = still_path(image), .frame = frame, .tint = tint_of(subject.entity)};
    if (!outline.empty()) picture.outline = std::make_shared<const PointLists>(outline);
    return picture;
}

std::optional<Picture> round_picture_of(const Subject& subject, const Pose& pose, double radius) {
    if (image_of(subject.entity).empty()) return std::nullopt;
    constexpr double largest_coarse_radius = 32;  // Up to this many px, 30 sides look round.
    const int degrees_a_side = radius > largest_coarse_radius ? 4 : 12;
    Points circle;
    for (int angle = 0; angle < 360; angle += degrees_a_side)
        circle.push_back(pose.to_world(direction(angle) * radius));
    return picture_of(subject, {pose, {radius, radius}}, {circle});
}

void draw_placeholder(Shapes& shapes, const TurnedBox& box, Color color) {
    const auto corners = box.corners();
    shapes.emplace_back(RoundBox{box, 0, color.faded(0.15)});
    shapes.emplace_back(Line{box.outline(), {color, 0, 1.5, 5}, true});
    shapes.emplace_back(Line{{corners[0], corners[2]}, {color.faded(0.4), 0, 1}});
    shapes.emplace_back(Line{{corners[1], corners[3]}, {color.faded(0.4), 0, 1}});
}

}  // namespace apsis
