#include "core/solver/guide.h"
#include <cstdlib>
#include <queue>
#include "core/level/geometry.h"

namespace apsis {
namespace {

constexpr double cells_in_guide = 40'000;
constexpr std::size_t most_floods = 96;
/// Dear, but not shut: a passage may be narrower than a cell.
constexpr std::uint8_t ground_cost = 40;

}  // namespace

Guide::Guide(const CompiledLevel& compiled) : area_(bounds_without_art(compiled.level).grown(200)) {
    size_ = std::max(
        {12.0, std::sqrt(area_.size().x * area_.size().y / cells_in_guide), length(area_.size()) / cells_in_guide});
    columns_ = static_cast<int>(area_.size().x / size_) + 1;
    rows_ = static_cast<int>(area_.size().y / size_) + 1;
    costs_.reserve(static_cast<std::size_t>(columns_) * rows_);
    for (int row = 0; row < rows_; ++row) {
        for (int column = 0; column < columns_; ++column) {
            const Vec2 centre = area_.min + Vec2{column + 0.5, row + 0.5} * size_;
            std::uint8_t& cost = costs_.emplace_back(1);
            compiled.terrain.query(Box::around(centre, size_), [&](const Edge& edge) {
                if (!edge.one_way() && apsis::distance(edge.line.nearest(centre), centre) <= edge.radius + 0.71 * size_)
                    cost = ground_cost;
            });
        }
    }
    for (const Landmark& pad : compiled.pads) {
        const int target = index_of(compiled.pads, pad.entity->as<Pad>()->target);
        const auto over = [&](const Landmark& each) {
            return cell_at(each.box.pose.position + each.box.pose.up() * (1.5 * size_));
        };
        if (target >= 0 && pad.entity->as<Pad>()->mode == PadMode::teleport)
            teleports_to_.emplace(over(compiled.pads[target]), over(pad));
    }
}

int Guide::cell_at(Vec2 point) const {
    const Vec2 place = (area_.nearest(point) - area_.min) / size_;
    return static_cast<int>(place.y) * columns_ + static_cast<int>(place.x);
}

std::vector<float> Guide::flood_from(int start) const {
    std::vector<float> distances(costs_.size(), std::numeric_limits<float>::max());
    std::priority_queue<std::pair<float, int>> frontier;
    const auto offer = [&](int cell, float away) {
        if (away < distances[cell]) frontier.emplace(-(distances[cell] = away), cell);
    };
    for (offer(start, 0); !frontier.empty();) {
        const auto [nearness, cell] = frontier.top();
        frontier.pop();
        if (-nearness > distances[cell]) continue;
        const auto [row, column] = std::div(cell, columns_);
        for (int y = std::max(row - 1, 0); y <= std::min(row + 1, rows_ - 1); ++y) {
            for (int x = std::max(column - 1, 0); x <= std::min(column + 1, columns_ - 1); ++x)
                offer(y * columns_ + x, -nearness + static_cast<float>(size_ * costs_[y * columns_ + x] *
                                                                       (x != column && y != row ? 1.41 : 1)));
        }
        for (auto [link, end] = teleports_to_.equal_range(cell); link != end; ++link) offer(link->second, -nearness);
    }
    return distances;
}

double Guide::distance(Vec2 from, Vec2 target) {
    const int start = cell_at(target);
    if (!floods_.contains(start) && floods_.size() == most_floods) return apsis::distance(from, target);
    const auto [entry, is_new] = floods_.try_emplace(start);
    if (is_new) entry->second = flood_from(start);
    // A player on the ground may be in a dear cell, so the best of its neighbours counts.
    double least = Box::endless;
    for (const Vec2 step : {Vec2{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}})
        least = std::min(least, entry->second[cell_at(from + step * size_)] + length(step) * size_);
    return least + apsis::distance(from, area_.nearest(from));
}

}  // namespace apsis
