#include "core/solver/search/step_places.h"

#include <algorithm>

#include "core/solver/moves/air_move.h"
#include "core/solver/moves/bearings.h"
#include "core/solver/search/node.h"

namespace apsis {
namespace {

/// In px. The player's round foot gets it onto a ledge that is this much higher than its jump.
constexpr double scrambling_height = 10;

/// The end of a floor, with a drop beside it.
struct HighLedge {
    Vec2 corner;
    Vec2 up;
    double way = 0;  ///< From the drop onto the floor.
    Contact foot;    ///< The ground under the drop.

    double height() const { return dot(corner - foot.point, up); }
};

class StepFinder {
public:
    StepFinder(Guide& guide, const State& state)
        : compiled_(guide.compiled),
          distances_(guide.distances),
          state_(state),
          dynamic_(state.dynamic),
          tuning_(compiled_.player_in(dynamic_)),
          jump_height_(height_of_jump(tuning_, state.player) * (1 + tuning_.air_jumps)) {}

    /// The nearest way to the target comes first.
    std::vector<HighLedge> ledges_toward(const TargetPlace& target) const {
        constexpr double reach = 480;  // Px: half a screen.
        const Vec2 player = state_.player.body.centre;
        const Surroundings around = compiled_.ground_near(dynamic_, player, reach);
        std::vector<HighLedge> ledges;
        std::vector<Ranked> order;
        for (const Edge& edge : around.edges()) {
            for (const Segment& line : {edge.line, Segment{edge.line.b, edge.line.a}}) {
                const std::optional<HighLedge> ledge = ledge_at_end(edge, line);
                if (!ledge) continue;
                const Vec2 standing = ledge->up * (tuning_.height / 2);
                const double from_top = distances_.between(dynamic_.frames, ledge->corner + standing, target);
                const double from_foot = distances_.between(dynamic_.frames, ledge->foot.point + standing, target);
                if (from_top >= from_foot) continue;
                order.push_back({distance(player, ledge->foot.point) + from_top, static_cast<int>(ledges.size())});
                ledges.push_back(*ledge);
            }
        }
        return in_order(ledges, order);
    }

    /// The nearest that is tall enough, or else the nearest two. `skipped` of the nearest are passed over.
    std::vector<Delivery> pile_for(const HighLedge& ledge, const std::vector<PropIndex>& props, int skipped) const {
        constexpr double cost_of_a_ball = 1000;  // Px. It makes a poor step.
        std::vector<Ranked> order;
        for (int i = 0; i < std::ssize(props); ++i) {
            const double away = distance(dynamic_.props[props[i]].position, ledge.foot.point);
            order.push_back({away + (compiled_.props[props[i]].round ? cost_of_a_ball : 0), i});
        }
        std::vector<PropIndex> nearest = in_order(props, order);
        std::rotate(nearest.begin(), nearest.begin() + skipped % std::ssize(nearest), nearest.end());

        const double lack = ledge.height() - jump_height_;
        for (const double allowance : {0.0, scrambling_height}) {
            for (const PropIndex prop : nearest) {
                if (height_of(prop) + allowance >= lack) return {delivery_to(ledge, prop, prop)};
            }
            for (const PropIndex under : nearest) {
                for (const PropIndex over : nearest) {
                    const bool stacks = over != under && can_carry(tuning_, compiled_.props[over].prop());
                    if (stacks && height_of(under) + height_of(over) + allowance >= lack)
                        return {delivery_to(ledge, under, under), delivery_to(ledge, over, under)};
                }
            }
        }
        return {};
    }

private:
    template <class Thing>
    static std::vector<Thing> in_order(const std::vector<Thing>& things, std::vector<Ranked> order) {
        std::ranges::sort(order);
        std::vector<Thing> sorted;
        sorted.reserve(order.size());
        for (const Ranked& ranked : order) sorted.push_back(things[ranked.index]);
        return sorted;
    }

    Vec2 half_of(PropIndex prop) const { return half_as_it_lies(compiled_.props[prop], dynamic_.props[prop]); }
    double height_of(PropIndex prop) const { return 2 * half_of(prop).y; }

    /// `line` is the edge's, and runs toward that end.
    std::optional<HighLedge> ledge_at_end(const Edge& edge, const Segment& line) const {
        constexpr double highest_pile = 128;  // Px.
        constexpr double clearance = 4;       // Px.
        const Vec2 up = normalized(-compiled_.gravity_at(dynamic_, line.b).pull);
        const Gait& gait = compiled_.gait_in(dynamic_);
        if (line.a == line.b || !gait.stands_on(edge.outward(), up)) return std::nullopt;

        const double way = std::copysign(1, dot(line.a - line.b, right_of(up)));
        const Vec2 inward = right_of(up) * way;
        const Vec2 over_drop = line.b - inward * tuning_.radius + up * clearance;
        const std::optional<Contact> foot =
            ground_along(compiled_, dynamic_, over_drop, -up * (jump_height_ + highest_pile));
        if (!foot || !gait.stands_on(foot->normal, up)) return std::nullopt;
        const HighLedge ledge{line.b, up, way, *foot};
        if (ledge.height() < jump_height_ || compiled_.is_in_terrain(dynamic_.frames, over_drop) ||
            compiled_.is_in_terrain(dynamic_.frames, line.b + (inward + up) * clearance))
            return std::nullopt;
        return ledge;
    }

    Delivery delivery_to(const HighLedge& ledge, PropIndex prop, PropIndex lowest) const {
        constexpr double gap = 3;  // Px from the wall.
        const Vec2 place =
            ledge.foot.point - right_of(ledge.up) * (ledge.way * (half_of(lowest).x + gap - tuning_.radius));
        return {prop, {dynamic_.frames.unmoved(ledge.foot.frame, place), ledge.foot.frame}};
    }

    const CompiledLevel& compiled_;
    Distances& distances_;
    const State& state_;
    const DynamicState& dynamic_;
    const Player& tuning_;
    double jump_height_;
};

}  // namespace

Errand errand_with_steps(Guide& guide, const State& state, const TargetPlace& target,
                         const std::vector<PropIndex>& props, int rank) {
    if (props.empty()) return {};
    const StepFinder finder(guide, state);
    const std::vector<HighLedge> ledges = finder.ledges_toward(target);
    if (ledges.empty()) return {};
    const int count = static_cast<int>(ledges.size());
    const HighLedge& ledge = ledges[rank % count];
    return {.steps = finder.pile_for(ledge, props, rank / count), .way_to_ledge = ledge.way};
}

}  // namespace apsis
