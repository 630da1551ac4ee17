#include "core/solver/search/distance_field.h"

#include <algorithm>
#include <limits>
#include <queue>

#include "core/level/geometry.h"
#include "core/level/level_bounds.h"
#include "core/sim/surfaces/ladders.h"

namespace apsis {
namespace {

/// In px round all that the level has placed: room for a way that goes over the top.
constexpr double field_margin = 200;
/// About 200 by 200, which is filled in a few milliseconds. A larger level gets larger cells.
constexpr double field_cell_count = 40'000;
/// In px. About the usual player's radius, so a gap that it fits through shows; finer cells would tell no more.
constexpr double smallest_field_cell = 12;
/// Each takes 160 KB. Targets beyond these are measured in a straight line.
constexpr std::size_t most_field_targets = 96;

constexpr std::uint8_t open_cell_weight = 1;
/// Dear, but not shut, since a real passage may be narrower than a cell.
constexpr std::uint8_t ground_cell_weight = 40;
/// A ledge is a way through for one who waits for it to go.
constexpr std::uint8_t ledge_cell_weight = 4;
/// Beside what kills. The way keeps clear of it where there is room.
constexpr std::uint8_t risky_cell_weight = 3;

/// In cells: √2, and half of that rounded up.
constexpr double cell_diagonal = 1.41;
constexpr double half_cell_diagonal = 0.71;

/// Whether an edge comes within `reach` px of a point.
bool is_edge_near(const Edge& edge, Vec2 point, double reach) {
    return distance(edge.line.nearest(point), point) <= edge.radius + reach;
}

bool has_wall_near(const Terrain& terrain, Vec2 point, double reach) {
    bool found = false;
    terrain.query(Box::around(point, reach), [&](const Edge& edge) {
        if (!edge.one_way() && is_edge_near(edge, point, reach)) found = true;
    });
    return found;
}

/// The ground that keeps still in one frame, at rest.
struct FieldGround {
    const CompiledLevel& compiled;
    FrameIndex frame;
    const Terrain& terrain;
    const Terrain& deadly_tiles;
};

bool has_ledge_near(const FieldGround& ground, Vec2 point, double reach) {
    bool found = false;
    ground.compiled.ledge_index.query_in(ground.frame, Box::around(point, reach), [&](LedgeIndex ledge) {
        if (has_wall_near(ground.compiled.ledges[ledge].ground, point, reach)) found = true;
    });
    return found;
}

bool has_deadly_ground_near(const FieldGround& ground, Vec2 point, double reach) {
    const CompiledLevel& compiled = ground.compiled;
    if (!compiled.has_deadly_ground) return false;
    bool found = has_wall_near(ground.deadly_tiles, point, reach);
    ground.terrain.query(Box::around(point, reach), [&](const Edge& edge) {
        const bool kills = edge.material != plain_ground && compiled.materials[edge.material].surface.deadly;
        if (kills && is_edge_near(edge, point, reach)) found = true;
    });
    return found;
}

std::uint8_t weight_of_cell(const FieldGround& ground, Vec2 centre, double cell_size) {
    const double to_corner = half_cell_diagonal * cell_size;
    // A ladder's shaft is often so narrow that all its cells touch the walls.
    const Landmark* ladder = ladder_at(ground.compiled, {}, centre);
    if (ladder && ladder->frame == ground.frame) return open_cell_weight;
    if (has_wall_near(ground.terrain, centre, to_corner)) return ground_cell_weight;
    if (has_wall_near(ground.deadly_tiles, centre, to_corner)) return ground_cell_weight;
    if (has_ledge_near(ground, centre, to_corner)) return ledge_cell_weight;
    if (has_deadly_ground_near(ground, centre, to_corner + ground.compiled.player.radius)) return risky_cell_weight;
    return open_cell_weight;
}

}  // namespace

DistanceField::DistanceField(const CompiledLevel& compiled)
    : area_(bounds_without_art(compiled.level).grown(field_margin)) {
    lay_out_cells();
    const FieldGround fixed{compiled, no_frame, compiled.terrain, compiled.deadly_tiles};
    weigh_cells([&](Vec2 centre) { return weight_of_cell(fixed, centre, cell_size_); });
    link_teleports(compiled, no_frame);
}

DistanceField::DistanceField(const CompiledLevel& compiled, const CarriedGround& ground)
    : area_(ground.terrain.bounds().grown(field_margin)) {
    lay_out_cells();
    const FieldGround carried{compiled, ground.frame, ground.terrain, ground.deadly_tiles};
    weigh_cells([&](Vec2 centre) { return weight_of_cell(carried, centre, cell_size_); });
    link_teleports(compiled, ground.frame);
}

void DistanceField::lay_out_cells() {
    const Vec2 span = area_.size();
    const double size_for_area = std::sqrt(span.x * span.y / field_cell_count);
    const double size_for_length = length(span) / field_cell_count;  // For a level that is less than a cell thick.
    cell_size_ = std::max({smallest_field_cell, size_for_area, size_for_length});
    columns_ = static_cast<int>(span.x / cell_size_) + 1;
    rows_ = static_cast<int>(span.y / cell_size_) + 1;
}

void DistanceField::weigh_cells(const std::function<std::uint8_t(Vec2)>& weight_at) {
    cell_weights_.reserve(static_cast<std::size_t>(columns_) * rows_);
    for (int row = 0; row < rows_; ++row) {
        for (int column = 0; column < columns_; ++column)
            cell_weights_.push_back(weight_at(area_.min + Vec2{column + 0.5, row + 0.5} * cell_size_));
    }
}

void DistanceField::link_teleports(const CompiledLevel& compiled, FrameIndex frame) {
    // A pad lies on the ground, where cells are dear, so the link joins the open cells over the two pads.
    constexpr double cells_above_pad = 1.5;
    const auto cell_above = [&](const Landmark& pad) {
        return cell_at(pad.rest.pose.position + pad.rest.pose.up() * (cells_above_pad * cell_size_));
    };
    for (const Landmark& entrance : compiled.pads) {
        const Pad& pad = *entrance.entity->as<Pad>();
        if (pad.mode != PadMode::teleport || entrance.frame != frame) continue;
        const int exit = index_of(compiled.pads, pad.target);
        if (exit >= 0 && compiled.pads[exit].frame == frame)
            teleport_entrances_.emplace(cell_above(compiled.pads[exit]), cell_above(entrance));
    }
}

int DistanceField::cell_at(Vec2 point) const {
    const Vec2 in_cells = (area_.nearest(point) - area_.min) / cell_size_;
    return static_cast<int>(in_cells.y) * columns_ + static_cast<int>(in_cells.x);
}

// Dijkstra's algorithm, backward from the target.
DistanceField::CellDistances DistanceField::distances_to(int target) const {
    using Entry = std::pair<float, int>;  // A distance, and the cell that is so far.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    CellDistances distances(cell_weights_.size(), std::numeric_limits<float>::max());
    const auto relax = [&](int cell, float cell_distance) {
        if (cell_distance >= distances[cell]) return;
        distances[cell] = cell_distance;
        queue.emplace(cell_distance, cell);
    };

    relax(target, 0);
    while (!queue.empty()) {
        const auto [cell_distance, cell] = queue.top();
        queue.pop();
        const bool is_outdated = cell_distance > distances[cell];
        if (is_outdated) continue;

        const int row = cell / columns_;
        const int column = cell % columns_;
        for (int y = std::max(row - 1, 0); y <= std::min(row + 1, rows_ - 1); ++y) {
            for (int x = std::max(column - 1, 0); x <= std::min(column + 1, columns_ - 1); ++x) {
                const int neighbour = y * columns_ + x;
                const bool is_diagonal = x != column && y != row;
                const double step = cell_size_ * cell_weights_[neighbour] * (is_diagonal ? cell_diagonal : 1);
                relax(neighbour, cell_distance + static_cast<float>(step));
            }
        }
        const auto [first, last] = teleport_entrances_.equal_range(cell);
        for (auto entrance = first; entrance != last; ++entrance) relax(entrance->second, cell_distance);
    }
    return distances;
}

double DistanceField::distance_between(Vec2 from, Vec2 target) {
    const int target_cell = cell_at(target);
    auto known = distances_.find(target_cell);
    if (known == distances_.end()) {
        if (distances_.size() == most_field_targets) return distance(from, target);
        known = distances_.emplace(target_cell, distances_to(target_cell)).first;
    }
    const CellDistances& distances = known->second;

    // A player who stands on the ground may be in a dear cell, so a step into a neighbour is free of its weight.
    double least = distances[cell_at(from)];
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        const int neighbour = cell_at(from + way * cell_size_);
        least = std::min(least, distances[neighbour] + cell_size_);
    }
    const double outside_area = distance(from, area_.nearest(from));
    return least + outside_area;
}

}  // namespace apsis
