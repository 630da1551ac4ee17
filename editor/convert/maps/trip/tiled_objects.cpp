#include "editor/convert/maps/trip/tiled_objects.h"

#include <algorithm>
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/scene/palette.h"
#include "editor/convert/maps/building/object_kinds.h"

namespace apsis {
namespace {

using ObjectForm = ForeignObject::Form;

/// Tiled clips text to its box, and may not have our font, so a sign's box is this many times its own size.
constexpr double sign_box_scale = 1.4;
/// Tiled's text size is that of the font, and ours that of a line.
constexpr double font_size_in_lines = 0.78;

void set_frame(ForeignObject& object, ObjectForm form, const TurnedBox& frame) {
    object.form = form;
    object.corner = frame.pose.to_world(-frame.half);
    object.size = frame.half * 2;
}

void set_picture(ForeignObject& object, const TurnedBox& frame, const TileFace& face, Flips flips) {
    set_frame(object, face.image.empty() ? ObjectForm::rectangle : ObjectForm::picture, frame);
    object.face = face;
    if (!face.image.empty()) object.flips = flips;
}

bool same_place(Vec2 a, Vec2 b, double size) {
    return same_to_tiled(a.x, b.x, size) && same_to_tiled(a.y, b.y, size);
}

void take_points(Entity& entity, Points points) {
    for (Vec2& point : points) point = to_hundredths(point);
    if (auto* solid = entity.as<Solid>()) solid->points = points;
    if (auto* marker = entity.as<Marker>()) marker->points = points;
    auto* line = entity.as<LineWell>();
    if (!line || points.size() < 2) return;
    line->left_checker = points.front();
    line->right_checker = points.back();
    line->points = {points.begin() + 1, points.end() - 1};
    if (!line->points.empty()) line->wave.reset();
}

void take_size(Entity& entity, Vec2 size, Vec2 was) {
    if (auto* ground = entity.as<Ground>(); ground && was.x > 0 && was.y > 0)
        ground->scale = scaled(ground->scale, {size.x / was.x, size.y / was.y});
    if (const Field<Entity>* field = find_field(fields_of(entity), "size")) field->set(entity, to_hundredths(size));
    if (radius_of(entity))
        find_field(fields_of(entity), "radius")->set(entity, to_hundredths(size).x / 4 + to_hundredths(size).y / 4);
}

/// A shape that has been closed, opened or drawn anew as another form says so by that.
void take_form(Entity& entity, ObjectForm form, ObjectForm was) {
    if (form == was) return;
    if (auto* solid = entity.as<Solid>()) solid->open = form == ObjectForm::polyline;
    if (auto* water = entity.as<Water>()) water->round = form == ObjectForm::ellipse;
}

void take_look(Entity& entity, const ForeignObject& object, const ForeignObject& was) {
    if (auto* sign = entity.as<Sign>(); sign && object.form == ObjectForm::text) {
        sign->text = object.text;
        if (object.text_size != was.text_size)
            sign->text_size = std::round(sign->text_size * object.text_size / was.text_size);
    }
    if (object.form != ObjectForm::picture) return;
    if (auto* ground = entity.as<Ground>()) ground->flip_x = object.flips.x;
    auto* decor = entity.as<Decor>();
    if (!decor) return;
    decor->flip_x = object.flips.x;
    decor->flip_y = object.flips.y;
    if (object.face.image.empty() || object.face.image == was.face.image) return;
    decor->image = object.face.image;
    decor->region = object.face.region;
}

}  // namespace

bool same_to_tiled(double a, double b, double size) {
    constexpr double sixth_digit = 1e-5;  // As a share of the number.
    constexpr double near_zero = 1e-4;    // In px.
    return std::abs(a - b) <= near_zero + std::max(size, std::abs(a)) * sixth_digit;
}

ForeignObject object_of(const Entity& entity, const Settings& settings) {
    ForeignObject object{.id = entity.id,
                         .name = entity.name,
                         .type = std::string(kind_key(entity)),
                         .form = ObjectForm::point,
                         .corner = entity.position,
                         .angle = entity.angle,
                         .properties = flat_properties(entity, settings)};
    const Sprite* sprite = entity.is<Ground>() ? settings.find_sprite(entity.as<Ground>()->sprite) : nullptr;
    if (const auto* solid = entity.as<Solid>()) {
        object.form = solid->open ? ObjectForm::polyline : ObjectForm::polygon;
        object.points = solid->points;
    } else if (const auto* line = entity.as<LineWell>()) {
        object.form = ObjectForm::polyline;
        object.points = line->points;
        object.points.insert(object.points.begin(), line->left_checker);
        object.points.push_back(line->right_checker);
    } else if (sprite) {
        set_picture(object, SpritePlacement(entity, *entity.as<Ground>(), *sprite).frame(),
                    {settings.resolve(sprite->image)}, {entity.as<Ground>()->flip_x});
    } else if (const auto* decor = entity.as<Decor>()) {
        set_picture(object, *box_of(entity), {settings.resolve(decor->image), decor->region},
                    {decor->flip_x, decor->flip_y});
    } else if (const auto* sign = entity.as<Sign>()) {
        set_frame(object, ObjectForm::text, {entity.pose(), box_of(entity)->half * sign_box_scale});
        object.text = sign->text;
        object.text_size = std::max(std::round(sign->text_size * font_size_in_lines), 1.0);
        object.color = color_text(color_of(entity));
    } else if (const auto radius = radius_of(entity)) {
        set_frame(object, ObjectForm::ellipse, {entity.pose(), {*radius, *radius}});
    } else if (const auto box = box_of(entity)) {
        const auto* water = entity.as<Water>();
        set_frame(object, water && water->round ? ObjectForm::ellipse : ObjectForm::rectangle, *box);
    } else if (const auto* marker = entity.as<Marker>(); marker && !marker->points.empty()) {
        object.form = ObjectForm::polyline;
        object.points = marker->points;
    }
    return object;
}

const Entity* kind_meant(const ForeignObject& object) {
    const auto found = std::ranges::find(known_kinds(), object.type, &KindInfo::key);
    if (found != known_kinds().end()) return &found->blank;
    return property_named(object.properties, tag::whole) ? &info_of(UnknownKind{}).blank : nullptr;
}

Entity with_edits(Entity entity, const ForeignObject& object, Vec2 origin, const Settings& settings, Notes& dropped) {
    const ForeignObject was = object_of(entity, settings);
    entity.name = object.name;
    take_flat_edits(entity, object.properties, settings, dropped);
    take_form(entity, object.form, was.form);
    take_look(entity, object, was);
    if (!has_place(entity)) return entity;

    // What Tiled rounded was counted from the map's corner, and for a picture from its bottom left.
    const double extent = distance(was.corner, origin) + 2 * length(was.size);
    const bool turned = !same_to_tiled(std::remainder(object.angle - was.angle, 360.0), 0, 360);
    const bool resized = !same_place(object.size, was.size, 0) && object.size != Vec2{};
    const bool is_area = object.points.empty() && entity.is<Solid>();
    if (is_area && !object.rings().empty()) {
        Points points = object.rings().front();
        for (Vec2& point : points) point = object.pose().to_local(point);
        take_points(entity, points);
    } else if (!object.points.empty() &&
               !std::ranges::equal(object.points, was.points, [](Vec2 a, Vec2 b) { return same_place(a, b, 0); })) {
        take_points(entity, object.points);
    }
    if (resized && radius_of(entity) && !same_to_tiled(object.size.x, object.size.y))
        dropped.add("The oval shape of what can only be round");
    if (resized) take_size(entity, object.size, was.size);
    if (turned) entity.angle = object.angle;
    if (turned || resized || !same_place(object.corner, was.corner, extent)) {
        const bool by_corner = entity.is<Ground>() || entity.is<Solid>() || !object.points.empty();
        entity.position = to_hundredths(by_corner ? object.corner : object.box().pose.position);
    }
    return entity;
}

}  // namespace apsis
