#include "core/sim/props/prop_terrain.h"

#include "core/level/geometry.h"

namespace apsis {
namespace {

/// Adds the part of a side that lies in the area. Where it is cut, it is known to go straight on.
void add_within(std::vector<PropTerrain::Side>& sides, PropTerrain::Side side, const Box& area) {
    constexpr double shortest = 0.05;  // In px. Box2D can make nothing of a shorter piece.
    const Segment whole = side.line;
    const double size = distance(whole.a, whole.b);
    const auto [first, last] = area.clip(whole.a, normalized(whole.b - whole.a), size);
    if (last - first < shortest) return;
    if (first > shortest) side = {whole.a, {whole.at(first / size), whole.b}, side.after, side.one_way};
    if (last < size - shortest) side = {side.before, {side.line.a, whole.at(last / size)}, whole.b, side.one_way};
    sides.push_back(side);
}

}  // namespace

PropTerrain::PropTerrain(Level level) : level_(std::move(level)) {
    std::vector<Box> boxes;
    for (const Entity& entity : level_.entities()) {
        const auto* solid = entity.as<Solid>();
        if (!is_terrain(entity) || pull_of(entity) || (solid && solid->one_way)) continue;
        polygons_.push_back(&entity);
        boxes.push_back(bounds_of(entity, level_.settings()));
    }
    index_ = BoxTree(boxes);
}

const PropTerrain::Cell& PropTerrain::cell(const Terrain& terrain, CellIndex index) const {
    const std::lock_guard lock(mutex_);
    const auto [entry, is_new] = cells_.try_emplace(index);
    const Vec2 corner{index.first * cell_size, index.second * cell_size};
    constexpr double overlap = 1;  // In px, so that a side which lies along a border is in the cells on both sides.
    if (is_new) entry->second = build(terrain, Box{corner, corner + Vec2{cell_size, cell_size}}.grown(overlap));
    return entry->second;
}

PropTerrain::Cell PropTerrain::build(const Terrain& terrain, const Box& area) const {
    // The outline is cut to a wider window, so that the cuts themselves lie outside the cell.
    constexpr double window_margin = 16;  // In px.
    const Box window = area.grown(window_margin);
    Cell cell;
    PointLists rings;
    std::vector<Stadium> stadiums;
    index_.query(window, [&](int i) {
        for (Points& ring : polygon_rings(*polygons_[i], level_.settings())) rings.push_back(std::move(ring));
    });
    terrain.query(window, [&](const Edge& edge) {
        const auto [a, b] = edge.line;
        if (edge.radius > 0 && a == b) cell.planets.push_back({edge.line, edge.radius});
        if (edge.radius > 0 && a != b) stadiums.push_back({edge.line, edge.radius});
        if (edge.one_way()) add_within(cell.sides, {a * 2 - b, edge.line, b * 2 - a, true}, area);
    });
    if (rings.empty() && stadiums.empty()) return cell;
    for (const Points& ring : merged(rings, stadiums, window)) {
        const auto at = [&](std::size_t i) { return ring[i % ring.size()]; };
        for (std::size_t i = 0; i < ring.size(); ++i)
            add_within(cell.sides, {at(i), {at(i + 1), at(i + 2)}, at(i + 3)}, area);
    }
    return cell;
}

}  // namespace apsis
