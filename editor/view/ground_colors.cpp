#include "editor/view/ground_colors.h"

#include <map>

#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/level/tile_outline.h"

namespace apsis {
namespace {

std::optional<GroundSort> ground_sort_of(const TileFace& face, bool is_in_solid_layer) {
    if (face.surface.deadly) return GroundSort::deadly;
    if (face.ladder) return GroundSort::ladder;
    if (!is_in_solid_layer || !face.solid) return std::nullopt;
    if (face.one_way) return GroundSort::one_way;
    return is_slippery(face.surface) ? GroundSort::ice : GroundSort::solid;
}

std::optional<GroundSort> ground_sort_of(const Entity& entity) {
    if (entity.is<Hazard>() || is_deadly(entity)) return GroundSort::deadly;
    if (entity.is<Ladder>()) return GroundSort::ladder;
    if (entity.is<Water>()) return GroundSort::water;
    if (is_one_way(entity)) return GroundSort::one_way;
    if (is_ice(entity)) return GroundSort::ice;
    const bool is_plain = entity.is<Solid>() || entity.is<Ground>() || entity.is<Platform>() || entity.is<Door>();
    return is_plain ? std::optional(GroundSort::solid) : std::nullopt;
}

class GroundPainter {
public:
    void add(const Entity& entity, const Settings& settings) {
        if (const auto* tiles = entity.as<Tiles>()) return add_tiles(entity, *tiles);
        const std::optional<GroundSort> sort = ground_sort_of(entity);
        if (!sort) return;
        if (is_open_solid(entity)) {
            constexpr double line_pixels = 6;
            shapes_[*sort].emplace_back(Line{line_of(entity, *entity.as<Solid>()), {color_of(*sort), 0, line_pixels}});
            return;
        }
        PointLists rings = polygon_rings(entity, settings);
        add_area(*sort, rings.empty() ? silhouette_of(entity, settings) : std::move(rings));
    }

    void move_into(Shapes& all) {
        for (auto& [sort, shapes] : shapes_) std::ranges::move(shapes, std::back_inserter(all));
    }

private:
    void add_area(GroundSort sort, PointLists rings) {
        constexpr std::size_t most_points = 200'000;  // Of one sort. About what can be drawn with no pause.
        constexpr double fill_opacity = 0.5;          // The art shows through.
        constexpr double edge_pixels = 2;
        std::size_t& points = points_[sort];
        for (const Points& ring : rings) points += ring.size();
        if (points > most_points) return;
        Shapes& shapes = shapes_[sort];
        shapes.emplace_back(filled(rings, color_of(sort).faded(fill_opacity)));
        for (Points& ring : rings) shapes.emplace_back(Line{std::move(ring), {color_of(sort), 0, edge_pixels}, true});
    }

    /// Tiles that fill their cells are merged.
    void add_tiles(const Entity& entity, const Tiles& tiles) {
        std::map<GroundSort, std::vector<Cell>> blocks;
        std::vector<std::pair<GroundSort, PlacedTile>> shaped;
        for (const PlacedTile& tile : tiles.map.tiles()) {
            const TileFace& face = tiles.map.faces()[tile.face];
            const std::optional<GroundSort> sort = ground_sort_of(face, tiles.solid);
            if (!sort) continue;
            const bool fills_cell = face.collision.empty() && face.size == Vec2{1, 1} && face.offset == Vec2{};
            std::vector<Cell>& cells = blocks[*sort];
            if (!fills_cell) {
                shaped.emplace_back(*sort, tile);
            } else if (cells.empty() || cells.back() != tile.cell) {
                cells.push_back(tile.cell);
            }
        }
        for (const auto& [sort, cells] : blocks) {
            if (!cells.empty()) add_area(sort, from_cells(entity, tiles, trace_cells(cells)));
        }
        for (const auto& [sort, tile] : shaped)
            add_area(sort, from_cells(entity, tiles, collision_rings(tile, tiles.map.faces()[tile.face])));
    }

    std::map<GroundSort, Shapes> shapes_;
    std::map<GroundSort, std::size_t> points_;
};

}  // namespace

Color color_of(GroundSort sort) {
    switch (sort) {
        case GroundSort::water: return palette::blue;
        case GroundSort::ice: return palette::ice;
        case GroundSort::one_way: return palette::gold;
        case GroundSort::ladder: return palette::violet;
        case GroundSort::deadly: return palette::coral;
        case GroundSort::solid: break;
    }
    return palette::mint;
}

Shapes ground_colors(const Level& level, const Camera& camera) {
    constexpr double veil_opacity = 0.45;
    Shapes shapes{RoundBox{{{camera.centre}, camera.size / camera.zoom}, 0, palette::night.faded(veil_opacity)}};
    GroundPainter painter;
    for (const Entity& entity : level.entities()) painter.add(entity, level.settings());
    painter.move_into(shapes);
    return shapes;
}

}  // namespace apsis
