#include "core/scene/type_looks.h"

#include "core/level/geometry.h"
#include "core/math/ellipse.h"
#include "core/picture/picture_file.h"
#include "core/scene/palette.h"

namespace apsis {
namespace {

std::optional<TurnedBox> picture_frame_of(const Entity& entity) {
    if (const std::optional<double> radius = radius_of(entity)) return TurnedBox{entity.pose(), {*radius, *radius}};
    return entity.is<Marker>() ? box_of(entity).value_or(placeholder_box(entity)) : box_of(entity);
}

}  // namespace

std::optional<Picture> type_picture_of(const Subject& subject) {
    const Entity& entity = subject.entity;
    const EntityType* type = type_of(entity);
    if (!type || !subject.pictures.has(type->image) || !image_of(entity).empty()) return std::nullopt;
    if (subject.still) return std::nullopt;
    std::optional<TurnedBox> frame = picture_frame_of(entity);
    if (!frame) return std::nullopt;

    const Condition& condition = subject.condition;
    frame->pose = condition.pose.value_or(frame->pose);
    frame->pose.position += condition.offset;
    const auto* enemy = entity.as<Enemy>();
    const double facing = enemy && !condition.pose ? enemy->direction : condition.facing;
    return Picture{.path = still_path(type->image),
                   .frame = *frame,
                   .flip_x = facing < 0,
                   .tint = condition.dimmed ? palette::switched_off : palette::untinted};
}

void draw_marker_shape(Shapes& shapes, const Entity& marker, const EntityType* type) {
    const Color color = color_of(marker);
    const std::optional<TurnedBox> area = box_of(marker);
    if (!type || type->shape == TypeShape::diamond) {
        if (area) shapes.emplace_back(Line{area->outline(), {color, 0, 1.2, 4}, true});
        shapes.emplace_back(RoundBox{{{marker.position, direction(45)}, {7, 7}}, 2, color});
        shapes.emplace_back(Disc{marker.position, 3, palette::night});
        return;
    }
    const TurnedBox box = area.value_or(placeholder_box(marker));
    const Points outline = type->shape == TypeShape::box ? box.outline() : ellipse_in(box);
    add_polygon(shapes, outline, color.faded(0.25));
    shapes.emplace_back(Line{outline, {color, 0, 1.8}, true});
}

}  // namespace apsis
