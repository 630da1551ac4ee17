#include "core/solver/proof/pen.h"

#include <optional>

#include "core/level/geometry.h"
#include "core/solver/proof/sweeps.h"

namespace apsis {
namespace {

bool crosses(const Segment& step, const Segment& probe) {
    const auto changes_side = [](const Segment& moving, const Segment& line) {
        const Vec2 along = line.b - line.a;
        return (cross(along, moving.a - line.a) > 0) != (cross(along, moving.b - line.a) > 0);
    };
    return changes_side(step, probe) && changes_side(probe, step);
}

/// The walls of an area, as a graph in which two edges are joined where they touch.
class WallGraph {
public:
    WallGraph(const CompiledLevel& compiled, const Prospects& prospects, const Box& area)
        : area_(area), bounds_(compiled.bounds) {
        compiled.terrain.query(area, [&](const Edge& edge) {
            if (!edge.one_way()) edges_.push_back(edge);
        });
        compiled.slider_index.query_in(no_frame, area, [&](SliderIndex index) {
            if (!prospects.is_shut_door(compiled, index)) return;
            const Hull door(compiled.sliders[index].rest);
            edges_.insert(edges_.end(), door.begin(), door.end());
        });
        std::vector<Box> boxes;
        boxes.reserve(edges_.size());
        for (const Edge& edge : edges_) boxes.push_back(edge.bounds().grown(widest_seam));
        index_ = BoxTree(boxes);
    }

    /// Whether a ring of walls has the probe's ends on its two sides, which is so if it crosses the probe an odd number
    /// of times. Each edge is marked by the crossings of the first way to it; a second way that disagrees closes one.
    bool separates(const Segment& probe) const {
        std::vector<std::optional<bool>> is_odd(edges_.size());
        bool found = false;
        for (int first = 0; first < std::ssize(edges_) && !found; ++first) {
            if (is_odd[first].has_value()) continue;
            is_odd[first] = false;
            std::vector<int> to_visit{first};
            while (!to_visit.empty() && !found) {
                const int from = to_visit.back();
                to_visit.pop_back();
                index_.query(edges_[from].bounds(), [&](int to) {
                    const std::optional<bool> crossed = crosses_on_way(edges_[from], edges_[to], probe);
                    if (to == from || !crossed.has_value()) return;
                    const bool is_odd_this_way = *is_odd[from] != *crossed;
                    if (!is_odd[to].has_value()) {
                        is_odd[to] = is_odd_this_way;
                        to_visit.push_back(to);
                    }
                    if (*is_odd[to] != is_odd_this_way) found = true;
                });
            }
        }
        return found;
    }

private:
    /// In px. Even a shot is stopped by ground that it comes this near to.
    static constexpr double widest_seam = rest_gap / 2;

    /// Whether the way along the walls, from one edge's start to another's, crosses the probe an odd number of times.
    /// Nothing unless the two touch within the area and the bounds, so every ring lies within those.
    std::optional<bool> crosses_on_way(const Edge& from, const Edge& to, const Segment& probe) const {
        const NearestPair pair = nearest_pair(from.line, to.line);
        const Segment joint{from.line.at(pair.first), to.line.at(pair.second)};
        if (distance(joint.a, joint.b) > from.radius + to.radius + widest_seam) return std::nullopt;
        for (const Vec2 end : {joint.a, joint.b}) {
            if (!area_.contains(end) || !bounds_.contains(end)) return std::nullopt;
        }
        bool is_odd = false;
        for (const Segment& step : {Segment{from.line.a, joint.a}, joint, Segment{joint.b, to.line.a}}) {
            if (crosses(step, probe)) is_odd = !is_odd;
        }
        return is_odd;
    }

    Box area_;
    Box bounds_;
    std::vector<Edge> edges_;
    BoxTree index_;
};

/// Whether a platform, carried ground or carried gravity ever gets into the area, where it might crush an enemy.
bool has_crusher_in(const CompiledLevel& compiled, const Box& area) {
    bool found = false;
    const auto allow_for = [&](FrameIndex frame, const Box& rest) {
        if (frame == no_frame || rest.empty()) return;
        const TurnedBox covered = all_covered(compiled, frame, {{rest.centre()}, rest.size() / 2});
        if (covered.bounds().overlaps(area)) found = true;
    };
    for (const CarriedGround& ground : compiled.carried_ground) allow_for(ground.frame, ground.terrain.bounds());
    for (const Ledge& ledge : compiled.ledges) allow_for(ledge.frame, ledge.ground.bounds());
    for (const Slider& slider : compiled.sliders)
        allow_for(slider.frame, travel_bounds(*slider.entity, compiled.level.settings()));
    for (const GravitySource& source : compiled.gravity.sources()) {
        const std::optional<Box> reach = source.reach();
        if (reach) allow_for(source.frame(), *reach);
        if (!reach && source.frame() != no_frame) found = true;
    }
    compiled.slider_index.query_in(no_frame, area, [&](SliderIndex index) {
        if (compiled.sliders[index].entity->is<Platform>()) found = true;
    });
    return found;
}

}  // namespace

bool might_die(const CompiledLevel& compiled, const State& start, int enemy, const Prospects& prospects) {
    constexpr Vec2 far_off{1e9, 0};  // In px: beyond any level.
    const Vec2 place = start.dynamic.enemies[enemy].body.centre;
    const Gun weakness = compiled.enemies[enemy].entity->as<Enemy>()->weak_to;
    const bool might_be_shot_at = PlayerLimits(compiled, prospects).guns.contains(weakness);

    // In px from the enemy. A small area is tried first, since it is less likely to have a crusher in it.
    for (const double reach : {160, 640, 2560}) {
        const Box area = Box::around(place, reach);
        if (has_crusher_in(compiled, area)) break;
        const WallGraph walls(compiled, prospects, area);
        if (!walls.separates({place, place + far_off})) continue;
        if (!might_be_shot_at || walls.separates({place, start.player.body.centre})) return false;
    }
    return true;
}

}  // namespace apsis
