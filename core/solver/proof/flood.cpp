#include "core/solver/proof/flood.h"

#include <algorithm>
#include <queue>

namespace apsis {
namespace {

/// About 2,300 px square for the usual player, and a few hundredths of a second. A larger flood proves nothing.
constexpr std::size_t most_flood_cells = 200'000;

/// Of the player's radius. The rest allows for a player who is squeezed a little way into the ground.
constexpr double clearance_share = 0.75;

/// In px. A tick that ends out of bounds may still have crossed the goal on its way, so the flood goes this far past,
/// and a dash further.
constexpr double past_bounds = 400;

}  // namespace

Flood::Flood(const CompiledLevel& compiled, const Prospects& prospects)
    : compiled_(compiled),
      prospects_(prospects),
      limits_(compiled, prospects),
      clearance_(clearance_share * limits_.least_radius),
      cell_size_(clearance_ / std::sqrt(2.0)),
      touch_range_(limits_.longest_reach + cell_size_) {}

bool Flood::fill(std::span<const TurnedBox> sources, std::span<const TurnedBox> targets, Side players_side) {
    // The cell that is nearest to a target goes first, so that where there is a way the flood is soon over.
    using Entry = std::pair<double, GridCell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    const auto flow_into = [&](GridCell cell) {
        const auto [entry, is_new] = is_flooded_.try_emplace(cell.key(), false);
        if (!is_new || is_blocked(cell)) return;
        entry->second = true;
        double to_target = Box::endless;
        for (const TurnedBox& target : targets) {
            to_target = std::min(to_target, target.distance_to(cell.centre(cell_size_)));
        }
        frontier.emplace(to_target, cell);
    };

    const double margin = players_side == Side::outside ? touch_range_ : cell_size_;
    for (const TurnedBox& source : sources) {
        const std::optional<std::vector<GridCell>> cells = cells_near(source, margin);
        if (!cells) return false;
        for (const GridCell cell : *cells) flow_into(cell);
    }
    while (!frontier.empty()) {
        const auto [to_target, cell] = frontier.top();
        frontier.pop();
        if (to_target <= touch_range_ || is_flooded_.size() >= most_flood_cells) return false;
        for (const int across : {-1, 0, 1}) {
            for (const int down : {-1, 0, 1}) flow_into({cell.column + across, cell.row + down});
        }
    }
    return true;
}

bool Flood::might_touch(const TurnedBox& box, double margin, Side side) const {
    const std::optional<std::vector<GridCell>> cells = cells_near(box, margin + touch_range_);
    if (!cells) return true;
    for (const GridCell cell : *cells) {
        const auto entry = is_flooded_.find(cell.key());
        const bool is_inside = entry != is_flooded_.end() && entry->second;
        const Side side_of_cell = is_inside ? Side::inside : Side::outside;
        if (side_of_cell != side) continue;
        // Only the skin of the ground is blocked, but the player cannot be deep in it either.
        const bool has_room = !is_blocked(cell) && !compiled_.terrain.contains(cell.centre(cell_size_));
        if (has_room) return true;
    }
    return false;
}

bool Flood::is_blocked(GridCell cell) const {
    const Vec2 centre = cell.centre(cell_size_);
    // A frame may carry the player any distance out of bounds, and back, within a tick.
    const bool bounds_are_wall = compiled_.frame_tree.empty();
    if (bounds_are_wall && !compiled_.bounds.grown(past_bounds + limits_.longest_dash).contains(centre)) return true;

    // With a wall this near to its centre, even the cell's far corner is within the clearance.
    const double too_near = clearance_ / 2;
    const Box around = Box::around(centre, too_near);
    bool blocked = false;
    compiled_.terrain.query(around, [&](const Edge& edge) {
        if (blocked || edge.one_way()) return;
        blocked = distance(edge.line.nearest(centre), centre) <= too_near + edge.radius;
    });
    compiled_.slider_index.query_in(no_frame, around, [&](SliderIndex index) {
        if (blocked || !prospects_.is_shut_door(compiled_, index)) return;
        blocked = compiled_.sliders[index].rest.distance_to(centre) <= too_near;
    });
    return blocked;
}

std::optional<std::vector<GridCell>> Flood::cells_near(const TurnedBox& box, double margin) const {
    const Box area = box.bounds().grown(margin);
    const double cells_in_area = area.size().x * area.size().y / (cell_size_ * cell_size_);
    if (cells_in_area > most_flood_cells) return std::nullopt;

    const GridCell first = GridCell::at(area.min, cell_size_);
    const GridCell last = GridCell::at(area.max, cell_size_);
    std::vector<GridCell> cells;
    for (int column = first.column; column <= last.column; ++column) {
        for (int row = first.row; row <= last.row; ++row) {
            const GridCell cell{column, row};
            if (box.distance_to(cell.centre(cell_size_)) <= margin) cells.push_back(cell);
        }
    }
    return cells;
}

}  // namespace apsis
