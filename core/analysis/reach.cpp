#include "core/analysis/reach.h"

#include <algorithm>
#include <random>

#include <functional>
#include "core/analysis/edge_openings.h"
#include "core/analysis/jump_profile.h"
#include "core/math/swept_outline.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// In the player's heights: how far below the take-off the reach is followed.
constexpr double deepest_in_heights = 10;

/// Enough to climb a shaft that fills the view. A chain could otherwise go on until its time is up.
constexpr int most_wall_jumps = 10;

/// The longest wait that is worth trying, in ticks: a little more than a jump takes to come down again.
int longest_wait(ArcTracer& tracer, Vec2 at) {
    constexpr double faintest_gravity = 100;  // Px/s². Under less, a jump would hardly come down.
    constexpr double share_of_fall = 1.5;
    constexpr double most_seconds = 1.5;
    const double gravity = std::max(tracer.placed_player(at).weight, faintest_gravity);
    const JumpProfile jump = measure_jump(tracer.compiled().player, gravity);
    return ticks_in(std::min(share_of_fall * (jump.air_time - jump.time_to_top), most_seconds));
}

/// Flies the chain, and if it meets a wall that it has no use for, flies it again with each use of that.
void fly_chain(ArcTracer& tracer, Takeoff takeoff, FlownChains& flown) {
    takeoff.chain.deepest = deepest_in_heights * tracer.compiled().player.height;
    flown.push_back({takeoff, tracer.flight(takeoff)});
    if (!flown.back().arc.meets_wall || takeoff.chain.walls != WallUse::none) return;
    takeoff.chain.most_wall_jumps = std::min(takeoff.chain.most_wall_jumps, most_wall_jumps);
    for (const WallUse use : {WallUse::jump_away, WallUse::jump_and_return}) {
        takeoff.chain.walls = use;
        flown.push_back({takeoff, tracer.flight(takeoff)});
    }
}

/// The waits between moves that are tried, in ticks.
std::vector<int> waits_to_try(ArcTracer& tracer, Vec2 at) {
    constexpr int steps_of_wait = 9;
    const Player& tuning = tracer.compiled().player;
    if (tuning.air_jumps == 0 && !has_air_dash(tuning)) return {0};
    const int longest = longest_wait(tracer, at);
    std::vector<int> waits;
    for (int step = 0; step <= steps_of_wait; ++step) waits.push_back(longest * step / steps_of_wait);
    return waits;
}

/// Whether a player who creeps over the edge ahead finds a face to jump off.
bool has_face_below_edge(ArcTracer& tracer, Vec2 at, double direction) {
    Chain probe = off_face_of_edge({{ChainLink{}}});
    probe.deepest = tracer.compiled().player.height;
    return !tracer.flight({at, direction, JumpKind::furthest, probe}).wall_jumps.empty();
}

/// Makes a chain leave an edge in some way.
using EdgeOpening = std::function<Chain(const Chain&)>;

/// The ways to make the most of an edge just ahead, as the chains that measure the widest gap do. None if there is no
/// such edge.
std::vector<EdgeOpening> openings_off_edge(ArcTracer& tracer, Vec2 at, double direction) {
    constexpr double reach_in_heights = 2;  // Room for a dash's run-up. From further back, a jump is meant from there.
    const Player& tuning = tracer.compiled().player;
    const std::optional<RunOff> edge = tracer.run_off(at, direction, reach_in_heights * tuning.height);
    if (!edge) return {};
    const int last_tick = edge->with_footing;
    std::vector<EdgeOpening> openings{[=](const Chain& chain) { return with_late_jump(chain, last_tick); }};
    if (tuning.has_wall_jump() && has_face_below_edge(tracer, at, direction)) openings.emplace_back(off_face_of_edge);
    const double stride = tuning.run_speed * tick_seconds;
    if (!tuning.has_dash() || stride <= 0) return openings;
    const int ticks_before_dash =
        static_cast<int>(std::max(edge->on_ground - run_up_of_ground_dash(tuning) / stride, 0.0));
    openings.emplace_back([=](const Chain& chain) { return with_late_dash(chain, last_tick); });
    openings.emplace_back([=](const Chain& chain) { return after_ground_dash(chain, ticks_before_dash); });
    return openings;
}

/// Each opening is tried with one wait, and only the one that goes furthest with them all, since a drag does this anew
/// in every frame.
void fly_off_edge(ArcTracer& tracer, Vec2 at, double direction, const std::vector<int>& waits, FlownChains& flown) {
    const auto fly = [&](const EdgeOpening& opening, int wait) {
        const std::size_t first = flown.size();
        for (const Chain& chain : full_chains(tracer.compiled().player, {level_dash, slanted_dash}, wait))
            fly_chain(tracer, {at, direction, JumpKind::furthest, opening(chain)}, flown);
        double furthest = -Box::endless;
        for (const FlownChain& chain : std::span(flown).subspan(first))
            furthest = std::max(furthest, chain.arc.travel.x * direction);
        return furthest;
    };
    const int middle_wait = waits[waits.size() / 2];
    EdgeOpening best;
    double furthest = -Box::endless;
    for (const EdgeOpening& opening : openings_off_edge(tracer, at, direction)) {
        const double travel = fly(opening, middle_wait);
        if (travel <= furthest) continue;
        furthest = travel;
        best = opening;
    }
    for (const int wait : waits) {
        if (best && wait != middle_wait) fly(best, wait);
    }
}

/// Chains that make the top of the envelope: each move comes at the top of the last, from take-offs of each pace.
std::vector<Chain> steep_chains(const Player& tuning) {
    constexpr double gentle_steer = 0.02;  // It keeps air drag off, and adds little.
    std::vector<Chain> chains;
    for (const double pace : {0.0, 0.2, 0.4, 0.6, 0.8}) {
        for (const Vec2 aim : has_air_dash(tuning) ? Points{upward_dash, slanted_dash} : Points{upward_dash}) {
            Chain chain = full_chain(tuning, aim, false, 0);
            chain.pace = pace;
            chain.most_wall_jumps = 1;
            for (ChainLink& link : chain.links) link.steer = gentle_steer;
            chain.links.back().steer = std::max(pace, gentle_steer);
            chains.push_back(std::move(chain));
        }
    }
    return chains;
}

class StrayChainMaker {
public:
    StrayChainMaker(const Player& tuning, int longest_wait) : tuning_(tuning), longest_wait_(longest_wait) {}

    Chain next() {
        Chain chain = full_chain(tuning_, level_dash, one_of({true, false}), 0);
        chain.links.resize(1 + below(std::ssize(chain.links)));
        chain.pace = one_of({0.0, 0.3, 0.6, 1.0});
        chain.most_wall_jumps = one_of({1, 1, 2, 3});
        chain.links_before_walls = 1 + below(std::ssize(chain.links));
        for (ChainLink& link : chain.links) {
            link.wait = below(longest_wait_ + 1);
            link.steer = one_of({1.0, 1.0, 0.2, 0.0, 0.0, -1.0});
            link.hold = one_of({1, 6, ChainLink::held_throughout, ChainLink::held_throughout});
            if (link.dash) link.dash = one_of({level_dash, slanted_dash, upward_dash, Vec2{-1, 1}, Vec2{-1, 0}});
        }
        chain.links.front().wait = 0;
        return chain;
    }

private:
    int below(std::ptrdiff_t limit) { return static_cast<int>(random_() % limit); }

    template <class T>
    T one_of(std::initializer_list<T> choices) {
        return choices.begin()[below(std::ssize(choices))];
    }

    const Player& tuning_;
    int longest_wait_;
    std::minstd_rand random_;
};

}  // namespace

bool can_chain_moves(const Player& tuning) {
    return tuning.air_jumps > 0 || has_air_dash(tuning) || tuning.has_wall_jump();
}

FlownChains onward_chains(ArcTracer& tracer, Vec2 at, double direction) {
    const std::vector<int> waits = waits_to_try(tracer, at);
    FlownChains flown;
    for (const int wait : waits) {
        for (const Chain& chain : full_chains(tracer.compiled().player, {level_dash, slanted_dash, upward_dash}, wait))
            fly_chain(tracer, {at, direction, JumpKind::furthest, chain}, flown);
    }
    fly_off_edge(tracer, at, direction, waits, flown);
    return flown;
}

FlownChains stray_chains(ArcTracer& tracer, Vec2 at) {
    constexpr int each_way = 60;
    StrayChainMaker maker(tracer.compiled().player, longest_wait(tracer, at));
    FlownChains flown;
    for (const Chain& chain : steep_chains(tracer.compiled().player)) {
        for (const double direction : {1, -1}) fly_chain(tracer, {at, direction, JumpKind::highest, chain}, flown);
    }
    for (int i = 0; i < each_way; ++i) {
        const Chain chain = maker.next();
        for (const double direction : {1, -1}) fly_chain(tracer, {at, direction, JumpKind::furthest, chain}, flown);
    }
    return flown;
}

Takeoff best_chain(const FlownChains& chains, JumpKind kind) {
    // Heights are compared in whole px, so that rounding does not choose between two that are as good.
    const auto merit = [kind](const FlownChain& chain) {
        const Arc& arc = chain.arc;
        const double safety = arc.ends_safely() ? 1 : 0;
        if (kind == JumpKind::furthest)
            return std::array{safety, std::round(arc.travel.x * chain.takeoff.direction), 0.0};
        const double climbed = arc.end == Arc::End::lands ? std::max(std::round(arc.travel.y), 0.0) : 0;
        return std::array{climbed, std::round(arc.height), safety};
    };
    Takeoff best = std::ranges::max_element(chains, {}, merit)->takeoff;
    best.kind = kind;
    best.chain.deepest = Box::endless;
    return best;
}

std::optional<Takeoff> chain_landing_nearest(const FlownChains& chains, Vec2 point) {
    std::optional<Takeoff> nearest;
    double least = Box::endless;
    for (const auto& [takeoff, arc] : chains) {
        const double away = distance(arc.end_to_now.moved(arc.path.back()), point);
        if (arc.end != Arc::End::lands || away >= least) continue;
        least = away;
        nearest = takeoff;
    }
    return nearest;
}

PointLists envelope_of(const FlownChains& chains, const Player& tuning) {
    constexpr double widest_sliver_in_heights = 2.5;
    PointLists paths;
    for (const FlownChain& chain : chains) paths.push_back(chain.arc.seen());
    // A disc stands in for the body. It is as tall, unless that would make it far too wide.
    const double body_radius = std::min(tuning.height / 2, 2 * tuning.radius);
    return swept_outline(paths, body_radius, widest_sliver_in_heights * tuning.height);
}

}  // namespace apsis
