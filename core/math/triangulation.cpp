#include "core/math/triangulation.h"

#include <algorithm>
#include <optional>

namespace apsis {
namespace {

/// In px. Edges that are no further apart touch, and levels that are no further apart are one.
constexpr double sweep_rounding = 1e-7;

/// An edge of a ring that is not level.
struct SweptEdge {
    Vec2 top;
    Vec2 bottom;
    double key = 0;  ///< Its x in the middle of the slab in hand.

    /// The open trapezoid whose left side it is: its right side, and the points along its top.
    const SweptEdge* partner = nullptr;
    Points lid;
    std::optional<double> kept_at;  ///< The last level past which that stayed open.

    double x_at(double y) const {
        return y >= bottom.y ? bottom.x : top.x + (bottom.x - top.x) * ((y - top.y) / (bottom.y - top.y));
    }
};

/// Goes down the rings a slab at a time. Within a slab no edge starts, ends or crosses another, so the edges pair off
/// from the left into trapezoids. One stays open for as long as its two edges stay a pair.
class TrapezoidSweep {
public:
    explicit TrapezoidSweep(const PointLists& rings) {
        for (const Points& ring : rings) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const auto [top, bottom] = std::ranges::minmax(ring[i], ring[(i + 1) % ring.size()], {}, &Vec2::y);
                if (top.y < bottom.y) edges_.push_back({top, bottom});
                levels_.push_back(ring[i].y);
            }
        }
        std::ranges::stable_sort(edges_, {}, [](const SweptEdge& edge) { return edge.top.y; });
        std::ranges::sort(levels_);
        levels_.erase(std::unique(levels_.begin(), levels_.end()), levels_.end());
    }

    Points run() {
        auto next_edge = edges_.begin();
        for (std::size_t i = 0; i < levels_.size(); ++i) {
            double y = levels_[i];
            std::erase_if(active_, [&](const SweptEdge* edge) { return edge->bottom.y <= y; });
            for (; next_edge != edges_.end() && next_edge->top.y <= y; ++next_edge) active_.push_back(&*next_edge);
            const double next_level = levels_[std::min(i + 1, levels_.size() - 1)];
            do {
                const double bottom = order_slab(y, next_level);
                pair_off(y);
                y = bottom;
            } while (y < next_level);
        }
        return std::move(triangles_);
    }

private:
    /// Sorts the edges from the left, and returns how far down they keep that order.
    double order_slab(double top, double bottom) {
        for (;;) {
            for (SweptEdge* edge : active_) edge->key = edge->x_at((top + bottom) / 2);
            if (!std::ranges::is_sorted(active_, {}, &SweptEdge::key))
                std::ranges::stable_sort(active_, {}, &SweptEdge::key);
            const std::optional<double> crossing = crossings_left_ > 0 ? crossing_in(top, bottom) : std::nullopt;
            if (!crossing) return bottom;
            --crossings_left_;
            bottom = *crossing;
        }
    }

    /// If any edges cross in the slab, then two do that are neighbours in its middle. This is the highest such place.
    std::optional<double> crossing_in(double top, double bottom) const {
        std::optional<double> highest;
        for (std::size_t i = 1; i < active_.size(); ++i) {
            const double gap_above = active_[i]->x_at(top) - active_[i - 1]->x_at(top);
            const double gap_below = active_[i]->x_at(bottom) - active_[i - 1]->x_at(bottom);
            if (std::min(gap_above, gap_below) >= -sweep_rounding) continue;
            const double y = top + (bottom - top) * gap_above / (gap_above - gap_below);
            if (y > top + sweep_rounding && y < highest.value_or(bottom) - sweep_rounding) highest = y;
        }
        return highest;
    }

    /// Closes the trapezoids whose edges are a pair no longer, and opens those of the new pairs.
    void pair_off(double y) {
        std::vector<std::pair<SweptEdge*, const SweptEdge*>> opening;
        for (std::size_t i = 1; i < active_.size(); i += 2) {
            SweptEdge* left = active_[i - 1];
            if (left->partner == active_[i]) {
                left->kept_at = y;
            } else {
                opening.emplace_back(left, active_[i]);
            }
        }
        std::vector<SweptEdge*> closing;
        for (SweptEdge* left : open_) {
            if (left->kept_at != y) closing.push_back(left);
        }

        // Those above and those below share all their corners along the level.
        std::vector<double> corners;
        for (const SweptEdge* left : closing) corners.insert(corners.end(), {left->x_at(y), left->partner->x_at(y)});
        for (const auto& [left, right] : opening) corners.insert(corners.end(), {left->x_at(y), right->x_at(y)});
        std::ranges::sort(corners);
        corners.erase(std::unique(corners.begin(), corners.end()), corners.end());

        for (SweptEdge* left : closing) {
            add_between(left->lid, points_across(*left, y, corners));
            left->partner = nullptr;
        }
        for (const auto& [left, right] : opening) {
            left->partner = right;
            left->lid = points_across(*left, y, corners);
        }
        open_.clear();
        for (std::size_t i = 1; i < active_.size(); i += 2) open_.push_back(active_[i - 1]);
    }

    /// The corners from an edge to its partner. There is at least one.
    static Points points_across(const SweptEdge& left, double y, const std::vector<double>& corners) {
        const double last = left.partner->x_at(y);
        Points points{{left.x_at(y), y}};
        for (auto x = std::ranges::upper_bound(corners, points[0].x); x != corners.end() && *x <= last; ++x)
            points.push_back({*x, y});
        return points;
    }

    void add_between(const Points& lid, const Points& base) {
        for (std::size_t i = 1; i < lid.size(); ++i) triangles_.insert(triangles_.end(), {lid[i - 1], lid[i], base[0]});
        for (std::size_t i = 1; i < base.size(); ++i)
            triangles_.insert(triangles_.end(), {lid.back(), base[i], base[i - 1]});
    }

    std::vector<SweptEdge> edges_;  ///< From the top.
    std::vector<double> levels_;
    std::vector<SweptEdge*> active_;  ///< Those in the slab.
    std::vector<SweptEdge*> open_;    ///< The left sides of the open trapezoids, from the left.
    /// A tangle has the square of its edges in crossings. Past these it is filled roughly, and still quickly.
    int crossings_left_ = 20'000;
    Points triangles_;
};

}  // namespace

bool is_convex_ring(std::span<const Vec2> ring) {
    constexpr double least_bend = 1e-9;  // As a sine. Anything less is rounding along a straight side.
    bool bends_left = false;
    bool bends_right = false;
    // A star bends one way too, but it goes round more than once, so it turns back more than twice.
    int turns_back = 0;
    Vec2 before;
    double across_before = 0;
    // The first edge is seen again at the end, for the bend at the first point.
    for (std::size_t i = 0, edges = ring.size(); i < edges + 1 && !ring.empty(); ++i) {
        const Vec2 way = normalized(ring[(i + 1) % ring.size()] - ring[i % ring.size()]);
        if (way == Vec2{}) {
            // A point is repeated. If that is before any edge, the first edge comes one later.
            if (before == Vec2{} && i < ring.size()) ++edges;
            continue;
        }
        bends_left = bends_left || cross(before, way) < -least_bend;
        bends_right = bends_right || cross(before, way) > least_bend;
        before = way;
        if (std::abs(way.x) <= least_bend) continue;
        if (way.x * across_before < 0) ++turns_back;
        across_before = way.x;
    }
    return !(bends_left && bends_right) && turns_back <= 2;
}

Points swept_triangles(const PointLists& rings) {
    constexpr double largest = 1e100;  // Products of anything larger could overflow.
    const auto is_finite = [](Vec2 point) { return std::abs(point.x) < largest && std::abs(point.y) < largest; };
    if (!std::ranges::all_of(rings, [&](const Points& ring) { return std::ranges::all_of(ring, is_finite); }))
        return {};
    return TrapezoidSweep(rings).run();
}

}  // namespace apsis
