#include "core/scene/terrain/dress.h"

#include "core/math/offset.h"
#include "core/scene/palette.h"
#include "core/scene/shapes.h"
#include "core/scene/terrain/far_side.h"
#include "core/scene/terrain/scatter.h"
#include "core/scene/terrain/strips.h"

namespace apsis {
namespace {

/// Its repeats start at the origin, so the fills of pieces that touch are one.
Shape fill_of(const StyleArt& style, PointLists rings, Color tint) {
    if (!style.fill) return filled(std::move(rings), tinted_by(style.color, tint));
    const Vec2 size = style.size_of(*style.fill);
    const Vec2 near = rings.front().front();
    const Vec2 corner{std::floor(near.x / size.x) * size.x, std::floor(near.y / size.y) * size.y};
    Picture picture = style.picture(*style.fill, {{corner + size / 2}, size / 2});
    picture.tint = tint;
    picture.outline = std::make_shared<const PointLists>(std::move(rings));
    picture.repeats_x = true;
    picture.repeats_y = true;
    return picture;
}

/// A line has no inside, so it is given a body on each side that is no floor.
Points body_beside(const StripRun& run) {
    Points line;
    for (const RunSide& each : run.sides) line.push_back(each.side->start.position);
    line.push_back(run.sides.back().side->end());
    Points ring = shifted_right(line, false, -line_thickness);
    ring.insert(ring.end(), line.rbegin(), line.rend());
    return ring;
}

void add_fill_coat(Dress& dress, const Site& site, const std::vector<StripRun>& runs, Color tint) {
    constexpr double see_through_opacity = 0.7;  // Any fainter, and it takes the colour of the sky.
    const GroundPiece& piece = *site.own().piece;
    if (site.own().is_see_through) tint = tint.faded(see_through_opacity);
    Shapes shapes;
    if (piece.is_line) {
        for (const StripRun& run : runs) {
            if (!run.is_floor()) shapes.push_back(fill_of(site.style(), {body_beside(run)}, tint));
        }
    } else if (!piece.rims.empty()) {
        PointLists rings;
        for (const Rim& rim : piece.rims) rings.push_back(rim.points);
        shapes.push_back(fill_of(site.style(), std::move(rings), tint));
    }
    if (shapes.empty()) return;
    dress.push_back(
        {Coat::fill, piece.bounds().grown(line_thickness), std::make_shared<const Shapes>(std::move(shapes))});
}

void add_coat(Dress& dress, Coat coat, std::vector<Picture> pictures, Color tint) {
    constexpr std::size_t part_size = 64;  // About a view's worth of a rough outline.
    for (std::size_t first = 0; first < pictures.size(); first += part_size) {
        Shapes shapes;
        Box bounds;
        const auto part = std::span(pictures).subspan(first, std::min(part_size, pictures.size() - first));
        shapes.reserve(part.size());
        for (Picture& picture : part) {
            bounds.add(picture.outline ? Box::of(picture.outline->front()) : picture.frame.bounds());
            picture.tint = tint;
            shapes.emplace_back(std::move(picture));
        }
        dress.push_back({coat, bounds, std::make_shared<const Shapes>(std::move(shapes))});
    }
}

}  // namespace

Dress dress_of(const Site& site, Color tint) {
    std::vector<StripRun> runs = strip_runs(site);
    std::vector<Picture> walls;
    std::vector<Picture> floors;
    FarSide far_side(site);
    for (StripRun& run : runs) {
        if (!run.strip) continue;
        fit_repeats(run, site.style().is_pixel_art);
        add_strip(run.is_floor() ? floors : walls, run, site.style(), far_side);
    }
    Dress dress;
    if (!site.own().is_barren) add_coat(dress, Coat::scatter, scatter_on(site, runs), tint);
    add_fill_coat(dress, site, runs, tint);
    add_coat(dress, Coat::walls, std::move(walls), tint);
    add_coat(dress, Coat::floors, std::move(floors), tint);
    return dress;
}

}  // namespace apsis
