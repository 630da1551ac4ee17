#include <algorithm>

#include "core/base/hash.h"
#include "core/level/geometry.h"
#include "core/math/noise.h"
#include "core/math/offset.h"
#include "core/math/polygon.h"
#include "core/scene/looks.h"
#include "core/scene/palette.h"

namespace apsis {
namespace {

void draw_planet(Shapes& shapes, const Entity& entity, double radius, Color color) {
    const double rim = std::min(4.0, radius / 4);
    shapes.emplace_back(Disc{entity.position, radius * 1.35 + 8, color.faded(0.5), Disc::Shading::glow});
    shapes.emplace_back(
        Disc{entity.position, radius - rim / 2, mix(palette::night, color, 0.62), Disc::Shading::sphere});
    Hash seed;
    seed.add_text(entity.id);
    Noise noise(seed.value());
    const double first = noise.between(0, 360);
    for (int i = 0; i < 4; ++i) {
        const Vec2 at = direction(first + 90 * i + noise.between(-18, 18)) * (radius * noise.between(0.36, 0.68));
        shapes.emplace_back(
            Disc{entity.pose().to_world(at), radius * noise.between(0.06, 0.17), palette::night.faded(0.2)});
    }
    shapes.emplace_back(Ring{entity.position, radius - rim / 2, {color, rim, 0.5}});
}

void draw_bare_well(Shapes& shapes, Vec2 centre, double radius, Color color) {
    shapes.emplace_back(Disc{centre, radius * 1.2, color.faded(0.35), Disc::Shading::glow});
    for (const double share : {0.3, 0.62, 1.0}) {
        shapes.emplace_back(Ring{centre, radius * share, {color.faded(0.75 - 0.4 * share), 0, 1.3}});
    }
    shapes.emplace_back(Disc{centre, std::min(9.0, radius * 0.2), color});
    shapes.emplace_back(Disc{centre, std::min(6.0, radius * 0.13), palette::night});
}

void draw_line_well(Shapes& shapes, const Entity& entity, const LineWell& well, Color color) {
    Points path = path_of(entity, well);
    if (path.size() < 5000) path = simplified(path, 0.1);
    if (path.size() == 1) path.push_back(path.front());
    const double radius = std::max(well.pull.radius, 0.0);
    if (well.pull.solid) {
        const double rim = std::min(3.5, radius / 3);
        shapes.emplace_back(Line{path, {color, 2 * radius}});
        shapes.emplace_back(Line{path, {mix(palette::night, color, 0.3), 2 * (radius - rim)}});
    } else {
        const PointLists band = outline_around(path, radius);
        shapes.emplace_back(filled(band, color.faded(0.13)));
        for (const Points& ring : band) shapes.emplace_back(Line{ring, {color.faded(0.4), 0, 1.2}, true});
    }
    shapes.emplace_back(Line{path, {mix(color, palette::white, 0.5).faded(0.7), 0, 1.3, 5}});
    for (const Vec2 end : {path.front(), path.back()})
        shapes.emplace_back(Disc{end, std::min(5.0, radius * 0.4), palette::amber});
}

void draw_zone(Shapes& shapes, const Entity& entity, const GravityZone& zone, Color color, double seconds) {
    const TurnedBox box{entity.pose(), zone.size / 2};
    shapes.emplace_back(RoundBox{box, 0, color.faded(0.1)});
    shapes.emplace_back(Line{box.outline(), {color.faded(0.55), 0, 1.2, 6}, true});

    const Vec2 way = normalized(zone.gravity);
    if (way == Vec2{}) return;
    const int columns = static_cast<int>(std::clamp(zone.size.x / 72, 1.0, 24.0));
    const int rows = static_cast<int>(std::clamp(zone.size.y / 72, 1.0, 24.0));
    const double drift = std::fmod(seconds + 0.5, 1.0);
    const Pen pen{color.faded(0.5 * std::sin(drift * tau / 2)), 2.5};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 tip =
                scaled({(column + 0.5) / columns, (row + 0.5) / rows}, zone.size) - box.half + way * (36 * drift - 14);
            shapes.emplace_back(Line{
                box.pose.to_world({tip - way * 8 + right_of(way) * 9, tip, tip - way * 8 - right_of(way) * 9}), pen});
        }
    }
}

}  // namespace

void draw_source(Shapes& shapes, const Entity& entity, const Settings& settings, const Condition& condition) {
    const Color color = condition.dimmed ? mix(color_of(entity), rgb(0x4a4e66), 0.8) : color_of(entity);
    if (const auto* zone = entity.as<GravityZone>()) {
        draw_zone(shapes, entity, *zone, color, condition.dimmed ? 0 : condition.seconds);
    } else if (const auto* line = entity.as<LineWell>()) {
        draw_line_well(shapes, entity, *line, color);
    } else if (const Pull& pull = *pull_of(entity);
               draw_round_picture(shapes, entity, settings, entity.pose(), pull.radius)) {
        shapes.emplace_back(Ring{entity.position, pull.radius, {color, 0, 2}});
    } else if (pull.solid) {
        draw_planet(shapes, entity, std::max(pull.radius, 4.0), color);
    } else {
        draw_bare_well(shapes, entity.position, std::max(pull.radius, 4.0), color);
    }
}

}  // namespace apsis
