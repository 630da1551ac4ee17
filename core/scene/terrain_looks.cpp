#include <algorithm>

#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/math/offset.h"
#include "core/math/polygon.h"
#include "core/picture/picture_file.h"
#include "core/scene/look_table.h"
#include "core/scene/palette.h"

namespace apsis {
namespace {

constexpr double lit_width = 4;  // px of the lit edge along the top of the ground.

Color soil_of(const Entity& entity) {
    constexpr Color bedrock = rgb(0x2a2742);
    if (telling_color(entity)) return mix(bedrock, color_of(entity), 0.36);
    return entity.color.empty() ? palette::soil : mix(bedrock, color_of(entity), 0.2);
}

/// Lights the runs of a ring's edges that face `up`, or all of it if there is no up.
void add_lit_edge(Shapes& shapes, const Points& ring, Vec2 up, const Pen& pen) {
    const Points inner = shifted_right(ring, true, pen.width / 2);
    if (up == Vec2{}) {
        shapes.emplace_back(Line{inner, pen, true});
        return;
    }
    constexpr double least_facing = 0.4;  // The cosine of the steepest slope that is lit, which is about 66°.
    Points run;
    for (std::size_t i = 0; i <= ring.size(); ++i) {
        const std::size_t next = (i + 1) % ring.size();
        if (i < ring.size() && dot(-right_of(normalized(ring[next] - ring[i])), up) > least_facing) {
            if (run.empty()) run.push_back(inner[i]);
            run.push_back(inner[next]);
        } else if (!run.empty()) {
            shapes.emplace_back(Line{std::exchange(run, {}), pen});
        }
    }
}

/// A one-way line has a dashed shadow on the side that lets things through.
void draw_open_solid(Shapes& shapes, const Entity& entity, const Points& line) {
    constexpr double width = 3;  // px
    const Color color = color_of(entity);
    if (entity.as<Solid>()->one_way) {
        const Pose below{entity.pose().up() * (-1.5 * width)};
        shapes.emplace_back(Line{below.to_world(line), {color.faded(0.5), 0, 1.5, 4}});
    }
    shapes.emplace_back(Line{line, {color, width, 0.7}});
}

void draw_placed_solid(Shapes& shapes, const Subject& subject) {
    const Entity& entity = subject.entity;
    const Solid& solid = *entity.as<Solid>();
    const Points line = line_of(entity, solid);
    if (!line.empty()) return draw_open_solid(shapes, entity, line);
    const PointLists rings = rings_of(entity, solid);
    if (rings.empty()) {
        draw_placeholder(shapes, placeholder_box(entity), palette::coral);
        return;
    }
    const Vec2 size = Box::of(solid.points).size();
    const Color soil = soil_of(entity);
    const Vec2 up = solid.one_way ? entity.pose().up() : normalized(-subject.settings.gravity);
    const TurnedBox frame{{entity.pose().to_world(Box::of(solid.points).centre()), entity.pose().turn}, size / 2};
    if (const std::optional<Picture> picture = picture_of(subject, frame, rings)) {
        shapes.emplace_back(*picture);
        return;
    }
    shapes.emplace_back(filled(rings, solid.one_way ? soil.faded(0.55) : soil));
    for (const Points& ring : rings) {
        const Pen edge{mix(soil, palette::steel, 0.25), 0, 1.5, solid.one_way ? 4.0 : 0.0};
        shapes.emplace_back(Line{ring, edge, true});
        add_lit_edge(shapes, ring, up, {color_of(entity), std::min({lit_width, size.x / 2, size.y / 2}), 1});
    }
}

void draw_solid(Shapes& shapes, const Subject& subject) {
    if (subject.condition.offset == Vec2{}) return draw_placed_solid(shapes, subject);
    Entity shaken = subject.entity;
    shaken.position += subject.condition.offset;
    draw_placed_solid(shapes, {shaken, subject.settings, subject.condition, subject.pictures});
}

void draw_ground(Shapes& shapes, const Subject& subject) {
    const Entity& entity = subject.entity;
    const Settings& settings = subject.settings;
    const Ground& ground = *entity.as<Ground>();
    const Sprite* sprite = settings.find_sprite(ground.sprite);
    if (!sprite) {
        draw_placeholder(shapes, placeholder_box(entity), palette::coral);
        return;
    }
    const SpritePlacement placement(entity, ground, *sprite);
    const std::string image = settings.resolve(sprite->image);
    if (subject.pictures.has(image)) {
        shapes.emplace_back(Picture{still_path(image), placement.frame(), ground.flip_x, tint_of(entity)});
        return;
    }
    if (!image.empty()) draw_placeholder(shapes, placement.frame(), palette::coral);
    shapes.emplace_back(filled(rings_of(placement, *sprite), soil_of(entity)));
    for (const Points& line : sprite->height_lines) {
        const Points top = without_repeats(placement.to_world(line), false);
        shapes.emplace_back(Line{shifted_right(top, false, ground.flip_x ? -lit_width / 2 : lit_width / 2),
                                 {color_of(entity), lit_width, 1}});
    }
}

}  // namespace

void add_terrain_looks(LookTable& looks) {
    looks.set<Solid>(draw_solid);
    looks.set<Ground>(draw_ground);
}

}  // namespace apsis
