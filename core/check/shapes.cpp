#include <fmt/core.h>

#include <algorithm>

#include "apsis/box.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/check/fields.h"
#include "core/check/validators.h"
#include "core/level/geometry.h"
#include "core/math/box_tree.h"
#include "core/math/polygon.h"

namespace apsis {
namespace {

constexpr double negligible = 1e-6;  // px or px²: no more than rounding leaves.

/// Whether all of the ring's points lie on one line. Its signed area would not do: that of a figure of eight can be
/// zero.
bool is_flat(const Points& ring) {
    if (ring.size() < 3) return true;
    const auto nearer = [&](Vec2 a, Vec2 b) { return length_squared(a - ring[0]) < length_squared(b - ring[0]); };
    const Vec2 along = normalized(*std::max_element(ring.begin(), ring.end(), nearer) - ring[0]);
    return std::all_of(ring.begin(), ring.end(),
                       [&](Vec2 p) { return std::abs(cross(along, p - ring[0])) < negligible; });
}

/// Returns whether it is sound.
bool check_ring(const Points& ring, std::string_view key, std::string_view name, const Report& report) {
    if (!is_flat(ring) && rings_cross({&ring, 1})) {
        report.error("crosses_itself", key, fmt::format("{} crosses itself.", name));
        return false;
    }
    if (is_flat(ring) || std::abs(signed_area(ring)) < negligible) {
        report.error("no_area", key, fmt::format("{} has no area: it needs three points that are not in line.", name));
        return false;
    }
    return true;
}

/// Whether a ring that does not cross another lies inside it. Points where they touch say nothing.
bool lies_inside(const Points& ring, const Points& other) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 point = lerp(ring[i], ring[(i + 1) % ring.size()], 0.5);
        if (distance(nearest_on_path(other, true, point).point, point) > negligible) return ring_contains(other, point);
    }
    return true;
}

/// None of the rings crosses another.
bool has_nested(std::span<const Points> rings) {
    std::vector<Box> boxes;
    boxes.reserve(rings.size());
    for (const Points& ring : rings) boxes.push_back(Box::of(ring));
    const BoxTree index(boxes);
    bool found = false;
    for (int i = 0; i < std::ssize(rings) && !found; ++i) {
        index.query(Box::around(boxes[i].min, 0), [&](int other) {
            found = other != i && boxes[other].contains(boxes[i].max) && lies_inside(rings[i], rings[other]);
            return !found;
        });
    }
    return found;
}

/// A line may cross itself, since it has no inside.
void check_open_solid(const Solid& solid, const Report& report) {
    const Points line = without_repeats(solid.points, false);
    if (line.size() < 2) {
        report.error("no_length", "points", "Its line has no length: it needs two points that differ.");
    } else if (rings_are_tangled({&line, 1})) {
        report.error("too_complex", "points",
                     "It has too many long edges that lie close together. Split it, or simplify it.");
    }
    if (!solid.holes.empty()) report.warning("hole_in_line", "holes", "It is open, so its holes do nothing.");
}

void check_solid(const Solid& solid, const Report& report) {
    if (solid.open) return check_open_solid(solid, report);
    PointLists rings{without_repeats(solid.points, true)};
    for (const Points& hole : solid.holes) rings.push_back(without_repeats(hole, true));
    constexpr std::size_t most_pairs = 50'000'000;  // Each hole is tested against each edge of the outline.
    if (solid.holes.size() * solid.points.size() > most_pairs || rings_are_tangled(rings))
        return report.error("too_complex", "points",
                            "It has too many holes, or long edges that lie close together. Split it, or simplify it.");
    bool sound = check_ring(rings[0], "points", "Its outline", report);
    for (std::size_t i = 1; i < rings.size(); ++i) {
        const bool hole_is_sound = check_ring(rings[i], "holes", fmt::format("Hole {}", i), report);
        sound = sound && hole_is_sound;
    }
    if (!sound || rings.size() == 1) return;
    if (rings_cross(rings)) {
        report.error("crosses_itself", "holes", "A hole crosses the outline or another hole.");
    } else if (!std::all_of(rings.begin() + 1, rings.end(),
                            [&](const Points& hole) { return lies_inside(hole, rings[0]); })) {
        report.error("stray_hole", "holes", "A hole lies outside the outline.");
    } else if (has_nested(std::span(rings).subspan(1))) {
        report.error("stray_hole", "holes", "A hole lies inside another hole. Make an island a solid of its own.");
    }
}

void check_height_line(const Points& line, std::size_t number, Vec2 size, const Report& report) {
    const auto says = [&](std::string_view fault) {
        return fmt::format("Height line {} of {} {}.", number, report.quoted(""), fault);
    };
    const auto back = std::adjacent_find(line.begin(), line.end(), [](Vec2 a, Vec2 b) { return b.x < a.x; });
    if (line.size() < 2) {
        report.error("bad_height_line", "height_lines", says("needs at least two points"));
    } else if (back != line.end()) {
        report.error("bad_height_line", "height_lines",
                     says(fmt::format("goes back from x = {} to {}; x must never decrease", number_text(back->x),
                                      number_text((back + 1)->x))));
    } else if (std::any_of(line.begin(), line.end(), [&](Vec2 p) { return p.y > size.y; })) {
        report.error("bad_height_line", "height_lines", says("goes below the sprite's bottom edge"));
    } else if (!std::all_of(line.begin(), line.end(), [&](Vec2 p) { return Box{{}, size}.contains(p); })) {
        report.warning("bad_height_line", "height_lines", says("goes outside the sprite"));
    }
}

}  // namespace

void check_shape(const Entity& entity, const Report& report) {
    if (const auto* solid = entity.as<Solid>()) check_solid(*solid, report);
    if (const auto* tiles = entity.as<Tiles>(); tiles && !tiles->map.tiles().empty()) {
        const Box box = box_of(entity, *tiles, tiles->map.bounds()).bounds();
        const Box limit = Box::around({}, 2 * limits::coordinate);
        if (!limit.contains(box.min) || !limit.contains(box.max))
            report.error("out_of_range", "map", "Its tiles reach past the limit of ±2,000,000 px.");
    }

    if (const auto* line = entity.as<LineWell>(); line && line->wave && !line->points.empty()) {
        report.error("wave_and_points", "wave", "It has both a \"wave\" and \"points\". A path is one or the other.");
    }
}

void check_sprite(const Sprite& sprite, NamedFiles& files, const Report& report) {
    check_fields(sprite_fields(), sprite, report, {"properties"});
    if (sprite.height_lines.empty()) {
        report.warning("bad_height_line", "height_lines",
                       fmt::format("{} has no height line to stand on.", report.quoted("")));
    }
    for (std::size_t i = 0; i < sprite.height_lines.size(); ++i) {
        check_height_line(sprite.height_lines[i], i + 1, sprite.size, report);
    }
    check_image(sprite.image, files, report);
}

}  // namespace apsis
