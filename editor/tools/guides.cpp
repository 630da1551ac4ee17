#include "editor/tools/guides.h"

#include "core/level/geometry.h"
#include "core/math/offset.h"
#include "core/scene/palette.h"
#include "core/scene/wires.h"
#include "editor/tools/picking.h"

namespace apsis {
namespace {

/// A planet's is a plain circle, which is many times as quick to make as an offset path.
PointLists range_outline(const Entity& well, double range) {
    constexpr int degrees_a_side = 5;  // A side then strays by a thousandth of the radius.
    if (!well.is<Well>() || range <= 0) return outline_around(path_of(well), range);
    Points circle;
    for (int degrees = 0; degrees < 360; degrees += degrees_a_side)
        circle.push_back(well.position + direction(degrees) * range);
    return {circle};
}

}  // namespace

void draw_outline(Shapes& shapes, const Entity& entity, const Level& level, const Pen& pen) {
    if (const auto* wire = entity.as<Wire>()) {
        for (Points& strand : route_of(*wire, level).strands)
            shapes.emplace_back(Line{std::move(strand), {pen.color, 0, pen.pixels + 1}});
    }
    for (Points& ring : silhouette_of(entity, level.settings())) shapes.emplace_back(Line{std::move(ring), pen, true});
}

void draw_ghost(Shapes& shapes, const Entity& entity, const Level& level, double opacity,
                const PicturesOnDisk& pictures) {
    // A ladder or water is placed upright, so only a pickup's situation need be found.
    Situations situations;
    situations.follow(level);
    const Condition condition{.situation = entity.is<Pickup>() ? situations.of(entity) : LookContext{}};
    // A line well's look is opaque strokes laid over each other, which cannot be faded.
    Shapes look = entity.is<LineWell>()
                      ? Shapes{filled(silhouette_of(entity, level.settings()), color_of(entity).faded(0.4))}
                      : look_of(entity, level.settings(), condition, pictures);
    fade(look, entity.is<Decor>() ? 0.6 * opacity : opacity);
    shapes.insert(shapes.end(), look.begin(), look.end());
    draw_range(shapes, entity, 0.4);
    draw_height_lines(shapes, entity, level.settings(), {palette::white.faded(0.8), 0, 1.5});
}

void draw_tool_ghost(Shapes& shapes, const Editing& editing, const Entity& entity, const Level& level) {
    constexpr double opacity = 0.6;
    draw_ghost(shapes, entity, level, opacity, editing.stage().pictures());
}

void draw_range(Shapes& shapes, const Entity& entity, double opacity) {
    const Pull* pull = pull_of(entity);
    if (!pull || !pull->range) return;
    const Pen pen{color_of(entity).faded(opacity), 0, 1.2, 6};
    for (Points& ring : range_outline(entity, *pull->range)) {
        shapes.emplace_back(Line{std::move(ring), pen, true});
    }
}

void draw_height_lines(Shapes& shapes, const Entity& entity, const Settings& settings, const Pen& pen) {
    const auto* ground = entity.as<Ground>();
    const Sprite* sprite = ground ? settings.find_sprite(ground->sprite) : nullptr;
    if (!sprite) return;
    const SpritePlacement placement(entity, *ground, *sprite);
    for (const Points& line : sprite->height_lines) shapes.emplace_back(Line{placement.to_world(line), pen});
}

void draw_projected_well(Shapes& shapes, const Editing& editing, const Pointer& pointer) {
    if (!editing.document.level().entities().first_of(kinds_of<LineWell>)) return;
    const GravityField& field = editing.spatial_cache.gravity(editing.document.shown());
    const Entity* well = entity_at(editing, pointer, [](const Entity& e) { return e.is<LineWell>(); });
    const SourceIndex index = well ? field.find(well->id) : field.at(pointer.at).source;
    const Entity* source = field.entity_of(index);
    if (!source || !source->is<LineWell>()) return;
    const Vec2 seat = field.sources()[index].projected(pointer.at);
    shapes.emplace_back(Line{{pointer.at, seat}, {palette::white.faded(0.7), 0, 1.2, 4}});
    shapes.emplace_back(Disc{seat, 16 * pointer.pixel, color_of(*source), Disc::Shading::glow});
    shapes.emplace_back(Ring{seat, 7 * pointer.pixel, {palette::white, 0, 1.4}});
    shapes.emplace_back(Disc{seat, 3 * pointer.pixel, palette::white});
}

void draw_grid(Shapes& shapes, const Camera& camera, double step) {
    constexpr double least_gap = 14;  // px on screen.
    constexpr double bold_every = 4;  // Lines. Far out, only the bold ones are left.
    while (step * camera.zoom < least_gap) step *= bold_every;
    const Box area = camera.visible();
    const auto pen = [&](double place) {
        return Pen{palette::white.faded(std::fmod(place, bold_every * step) == 0 ? 0.085 : 0.035), 0, 1};
    };
    for (int i = 0; i <= area.size().x / step; ++i) {
        const double x = (std::ceil(area.min.x / step) + i) * step;
        shapes.emplace_back(Line{{{x, area.min.y}, {x, area.max.y}}, pen(x)});
    }
    for (int i = 0; i <= area.size().y / step; ++i) {
        const double y = (std::ceil(area.min.y / step) + i) * step;
        shapes.emplace_back(Line{{{area.min.x, y}, {area.max.x, y}}, pen(y)});
    }
}

void draw_origin(Shapes& shapes, double pixel) {
    const double arm = 10 * pixel;
    const Pen pen{palette::white.faded(0.7), 0, 1.2};
    shapes.emplace_back(Line{{{-arm, 0}, {arm, 0}}, pen});
    shapes.emplace_back(Line{{{0, -arm}, {0, arm}}, pen});
    shapes.emplace_back(Label{{0, 2 * arm}, "origin", pen.color});
}

void draw_bounds(Shapes& shapes, const Settings& settings) {
    if (!settings.bounds) return;
    const TurnedBox box{{settings.bounds->corner + settings.bounds->size / 2}, settings.bounds->size / 2};
    shapes.emplace_back(Line{box.outline(), {palette::coral.faded(0.5), 0, 1.2, 10}, true});
}

}  // namespace apsis
