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

/// Gathers ground, and turns it into the sides that lie in a cell.
class SideMaker {
public:
    explicit SideMaker(const Box& area) : area_(area) {}

    /// The outline is cut to a wider window, so that the cuts themselves lie outside the cell.
    Box window() const {
        constexpr double window_margin = 16;  // In px.
        return area_.grown(window_margin);
    }

    /// Ground of polygons, or a line, that is solid from every side.
    void add(const Entity& entity, const Settings& settings) {
        for (Points& ring : polygon_rings(entity, settings)) rings_.push_back(std::move(ring));
        const Points line = entity.is<Solid>() ? line_of(entity, *entity.as<Solid>()) : Points{};
        for (std::size_t i = 1; i < line.size(); ++i) {
            const bool is_near = Box::between(line[i - 1], line[i]).overlaps(window());
            if (is_near) stadiums_.push_back({{line[i - 1], line[i]}, open_line_radius});
        }
    }

    /// It takes only what is one-way, or a piece of a line well.
    void add(const Edge& edge) {
        const auto [a, b] = edge.line;
        if (edge.radius > 0 && a != b) stadiums_.push_back({edge.line, edge.radius});
        if (edge.one_way()) add_within(sides_, {a * 2 - b, edge.line, b * 2 - a, true}, area_);
    }

    std::vector<PropTerrain::Side> take() {
        if (rings_.empty() && stadiums_.empty()) return std::move(sides_);
        for (const Points& ring : merged(rings_, stadiums_, window())) {
            const auto at = [&](std::size_t i) { return ring[i % ring.size()]; };
            for (std::size_t i = 0; i < ring.size(); ++i)
                add_within(sides_, {at(i), {at(i + 1), at(i + 2)}, at(i + 3)}, area_);
        }
        return std::move(sides_);
    }

private:
    Box area_;
    PointLists rings_;
    std::vector<Stadium> stadiums_;
    std::vector<PropTerrain::Side> sides_;
};

bool is_one_way_solid(const Entity& entity) {
    return entity.is<Solid>() && entity.as<Solid>()->one_way;
}

std::vector<PropTerrain::Side> sides_of_ledge(const Ledge& ledge, const Settings& settings, const Box& area) {
    SideMaker maker(area);
    if (!is_one_way_solid(*ledge.entity)) maker.add(*ledge.entity, settings);
    ledge.ground.query(maker.window(), [&](const Edge& edge) { maker.add(edge); });
    return maker.take();
}

}  // namespace

PropTerrain::PropTerrain(std::span<const Entity* const> entities, const Settings& settings, FrameIndex frame)
    : frame_(frame) {
    std::vector<Box> boxes;
    for (const Entity* entity : entities) {
        if (!is_terrain(*entity) || pull_of(*entity) || is_one_way_solid(*entity) || crumbles(*entity)) continue;
        polygons_.push_back(entity);
        boxes.push_back(bounds_of(*entity, settings));
    }
    index_ = BoxTree(boxes);
}

const PropTerrain::Cell& PropTerrain::cell(const CompiledLevel& compiled, const Terrain& terrain,
                                           CellIndex index) const {
    const std::lock_guard lock(mutex_);
    const auto [entry, is_new] = cells_.try_emplace(index);
    const Vec2 corner{index.first * cell_size, index.second * cell_size};
    constexpr double overlap = 1;  // In px, so that a side which lies along a border is in the cells on both sides.
    if (is_new)
        entry->second = build(compiled, terrain, Box{corner, corner + Vec2{cell_size, cell_size}}.grown(overlap));
    return entry->second;
}

PropTerrain::Cell PropTerrain::build(const CompiledLevel& compiled, const Terrain& terrain, const Box& area) const {
    const Settings& settings = compiled.level.settings();
    Cell cell;
    SideMaker maker(area);
    index_.query(maker.window(), [&](int i) { maker.add(*polygons_[i], settings); });
    terrain.query(maker.window(), [&](const Edge& edge) {
        if (edge.radius > 0 && edge.line.a == edge.line.b) cell.planets.push_back({edge.line, edge.radius});
        maker.add(edge);
    });
    cell.sides = maker.take();
    compiled.ledge_index.query_in(frame_, maker.window(), [&](LedgeIndex i) {
        if (compiled.ledges[i].slider == fixed_ground)
            cell.ledges[i] = sides_of_ledge(compiled.ledges[i], settings, area);
    });
    return cell;
}

}  // namespace apsis
