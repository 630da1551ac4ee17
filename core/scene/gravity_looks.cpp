#include <algorithm>

#include "core/base/hash.h"
#include "core/level/geometry.h"
#include "core/math/noise.h"
#include "core/math/offset.h"
#include "core/math/polygon.h"
#include "core/scene/look_table.h"
#include "core/scene/palette.h"

namespace apsis {
namespace {

Color source_color(const Subject& subject) {
    const Color own = color_of(subject.entity);
    return subject.condition.dimmed ? mix(own, rgb(0x4a4e66), 0.8) : own;
}

void draw_planet(Shapes& shapes, const Entity& entity, double radius, Color color) {
    const bool has_ring = entity.as<Well>()->ring;
    const double rim = has_ring ? std::min(4.0, radius / 4) : 0;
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
    if (has_ring) shapes.emplace_back(Ring{entity.position, radius - rim / 2, {color, rim, 0.5}});
}

void draw_bare_well(Shapes& shapes, Vec2 centre, double radius, Color color) {
    shapes.emplace_back(Disc{centre, radius * 1.2, color.faded(0.35), Disc::Shading::glow});
    for (const double share : {0.3, 0.62, 1.0}) {
        shapes.emplace_back(Ring{centre, radius * share, {color.faded(0.75 - 0.4 * share), 0, 1.3}});
    }
    shapes.emplace_back(Disc{centre, std::min(9.0, radius * 0.2), color});
    shapes.emplace_back(Disc{centre, std::min(6.0, radius * 0.13), palette::night});
}

void draw_well(Shapes& shapes, const Subject& subject) {
    constexpr double least_radius = 4;  // px, so that it can always be seen.
    const Entity& entity = subject.entity;
    const Pull& pull = *pull_of(entity);
    const Color color = source_color(subject);
    if (std::optional<Picture> picture = round_picture_of(subject, entity.pose(), pull.radius)) {
        shapes.emplace_back(std::move(*picture));
        if (entity.as<Well>()->ring) shapes.emplace_back(Ring{entity.position, pull.radius, {color, 0, 2}});
    } else if (pull.solid) {
        draw_planet(shapes, entity, std::max(pull.radius, least_radius), color);
    } else {
        draw_bare_well(shapes, entity.position, std::max(pull.radius, least_radius), color);
    }
}

void draw_line_well(Shapes& shapes, const Subject& subject) {
    constexpr std::size_t most_points_thinned = 5000;  // Thinning more would take longer than drawing them.
    constexpr double tolerance = 0.1;                  // px
    const Entity& entity = subject.entity;
    const LineWell& well = *entity.as<LineWell>();
    const Color color = source_color(subject);
    Points path = path_of(entity, well);
    if (path.size() < most_points_thinned) path = simplified(path, tolerance);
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

void draw_zone(Shapes& shapes, const Subject& subject) {
    constexpr double chevron_spacing = 72;  // px
    constexpr double most_in_a_line = 24;
    const Entity& entity = subject.entity;
    const GravityZone& zone = *entity.as<GravityZone>();
    const Color color = source_color(subject);
    const double seconds = subject.condition.dimmed ? 0 : subject.condition.seconds;
    const TurnedBox box{entity.pose(), zone.size / 2};
    shapes.emplace_back(RoundBox{box, 0, color.faded(0.1)});
    shapes.emplace_back(Line{box.outline(), {color.faded(0.55), 0, 1.2, 6}, true});

    const Vec2 way = normalized(zone.gravity);
    if (way == Vec2{}) return;
    const int columns = static_cast<int>(std::clamp(zone.size.x / chevron_spacing, 1.0, most_in_a_line));
    const int rows = static_cast<int>(std::clamp(zone.size.y / chevron_spacing, 1.0, most_in_a_line));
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

void add_gravity_looks(LookTable& looks) {
    looks.set<Well>(draw_well);
    looks.set<LineWell>(draw_line_well);
    looks.set<GravityZone>(draw_zone);
}

}  // namespace apsis
