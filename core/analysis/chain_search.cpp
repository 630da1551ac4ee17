#include "core/analysis/chain_search.h"

#include <algorithm>

#include "core/analysis/edge_openings.h"
#include "core/analysis/jump_profile.h"
#include "core/analysis/proving_ground.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// In px. No gap, ledge or shaft is tried that is larger.
constexpr double largest_feat = 50'000;
/// In px. A smaller gain on a wall is rounding, or too slow to count as climbing.
constexpr double least_climb = 1;

/// The largest whole size that `passes`, given one that does. It strides out until one fails, and then bisects.
double largest_passing(double passed, double stride, const std::function<bool(double)>& passes) {
    constexpr double stride_growth = 4;
    while (passed + stride <= largest_feat && passes(passed + stride)) {
        passed += stride;
        stride *= stride_growth;
    }
    for (double failed = std::min(passed + stride, largest_feat); failed - passed > 1;) {
        const double middle = std::floor((passed + failed) / 2);
        if (passes(middle)) {
            passed = middle;
        } else {
            failed = middle;
        }
    }
    return passed;
}

/// The chains that differ from one in the wait of one link, by so many ticks.
std::vector<Chain> with_other_waits(const Chain& chain, int ticks) {
    std::vector<Chain> others;
    for (std::size_t i = 0; i < chain.links.size(); ++i) {
        for (const int change : {ticks, -ticks}) {
            if (chain.links[i].wait + change < 0) continue;
            others.push_back(chain);
            others.back().links[i].wait += change;
        }
    }
    return others;
}

/// Looks for the chain that gets past the largest size of an obstacle.
class ChainSearch {
public:
    using Trial = std::function<bool(const Takeoff&, double size)>;

    explicit ChainSearch(Trial passes) : passes_(std::move(passes)) {}

    /// Each start is tried as it is, and the best few are then improved.
    Feat best_of(const std::vector<Takeoff>& starts) const {
        constexpr std::size_t most_improved = 3;
        constexpr double first_stride = 128;  // Px: about a jump.
        std::vector<Feat> feats;
        feats.reserve(starts.size());
        for (const Takeoff& start : starts) feats.push_back({largest_passing(0, first_stride, trial_of(start)), start});
        std::ranges::stable_sort(feats, std::greater(), &Feat::size);
        feats.resize(std::min(feats.size(), most_improved));
        for (Feat& feat : feats) improve(feat);
        return *std::ranges::max_element(feats, {}, &Feat::size);
    }

private:
    std::function<bool(double)> trial_of(const Takeoff& takeoff) const {
        return [this, &takeoff](double size) { return passes_(takeoff, size); };
    }

    /// Takes the chain if it does better, and returns whether it did.
    bool offer(Feat& feat, const Chain& chain) const {
        constexpr double first_stride = 4;  // Px: about a tick of running.
        Takeoff takeoff = feat.takeoff;
        takeoff.chain = chain;
        if (feat.size >= largest_feat || !passes_(takeoff, feat.size + 1)) return false;
        feat = {largest_passing(feat.size + 1, first_stride, trial_of(takeoff)), takeoff};
        return true;
    }

    /// Changes one wait at a time, by ever fewer ticks, for as long as that helps.
    void improve(Feat& feat) const {
        constexpr int most_changes = 24;  // Of each size. It bounds the search where a fall takes very long.
        for (const int ticks : {9, 3, 1}) {
            for (int changes = 0; changes < most_changes; ++changes) {
                const bool has_improved = take_first_better(feat, with_other_waits(feat.takeoff.chain, ticks));
                if (!has_improved) break;
            }
        }
    }

    bool take_first_better(Feat& feat, const std::vector<Chain>& chains) const {
        for (const Chain& chain : chains) {
            const bool is_better = offer(feat, chain);
            if (is_better) return true;
        }
        return false;
    }

    Trial passes_;
};

/// A player who runs to the right, with its centre so far short of x = 0.
Takeoff run_up(const Player& player, double short_by, Chain chain, JumpKind kind) {
    chain.deepest = player.height;
    return {{-short_by, -player.height / 2}, 1, kind, std::move(chain)};
}

/// A gap is best left as late as the coyote time allows: at a run, or at the end of a dash.
std::vector<Takeoff> starts_for_gap(const Player& player, const JumpProfile& jump) {
    constexpr int ticks_to_edge = 2;
    constexpr double share_of_fall = 0.7;  // An air move is best made a little above the height of the last.
    const double stride = player.run_speed * tick_seconds;
    const int ticks_with_footing = ticks_to_edge + ticks_in(player.coyote_time);
    const int wait = ticks_in(share_of_fall * (jump.air_time - jump.time_to_top));
    std::vector<Takeoff> starts;
    const auto add = [&](double short_by, Chain chain) {
        starts.push_back(run_up(player, short_by, std::move(chain), JumpKind::furthest));
    };
    for (const Chain& chain : full_chains(player, {level_dash, slanted_dash}, wait)) {
        add(ticks_to_edge * stride, with_late_jump(chain, ticks_with_footing));
        if (player.has_wall_jump()) add(0, off_face_of_edge(chain));
        if (!player.has_dash()) continue;
        add(ticks_to_edge * stride, with_late_dash(chain, ticks_with_footing));
        add(ticks_to_edge * stride + run_up_of_ground_dash(player), after_ground_dash(chain, ticks_to_edge));
    }
    return starts;
}

/// A ledge is met at the top of the chain, or else from its foot, with jumps off its face.
std::vector<Takeoff> starts_for_ledge(const Player& player, double gravity, bool uses_wall) {
    constexpr int ticks_to_spare = 9;  // Of run-up, so that the search can jump sooner as well as later.
    const double stride = player.run_speed * tick_seconds;
    std::vector<Chain> chains = full_chains(player, {slanted_dash, upward_dash}, 0);
    if (player.has_dash()) {
        for (Chain chain : std::vector(chains)) {
            chain.links.front().dash = upward_dash;
            chains.push_back(chain);
        }
    }
    ArcTracer open_floor(proving_ground(player, gravity, {long_floor()}));
    std::vector<Takeoff> starts;
    for (Chain chain : chains) {
        const Arc free = open_floor.flight(run_up(player, 0, chain, JumpKind::highest));
        const double to_top = free.path[free.top].x;
        chain.links.front().wait = ticks_to_spare;
        starts.push_back(
            run_up(player, ticks_to_spare * stride + std::max(to_top, player.radius), chain, JumpKind::highest));
        chain.links.front().wait = 0;
        starts.push_back(run_up(player, player.radius + stride, chain, JumpKind::highest));
        chain.walls = WallUse::jump_and_return;
        for (std::size_t before = 1; uses_wall && before <= chain.links.size(); ++before) {
            chain.links_before_walls = before;
            starts.push_back(run_up(player, player.radius + stride, chain, JumpKind::highest));
        }
    }
    return starts;
}

/// How much higher the second of two wall jumps starts than the first, from high on a wall at x = 0.
std::optional<double> gain_between_wall_jumps(const Player& player, double gravity, std::optional<double> shaft) {
    constexpr double far = largest_feat;
    // It sets off from a shelf that is too small to catch it again, so that it can end lower than it began.
    std::vector<Entity> ground{slab("wall", {{0, -far}, {far, far}}),
                               slab("shelf", {{-player.radius - 1, 0}, {-player.radius + 1, 1}})};
    if (shaft) ground.push_back(slab("other", {{-*shaft - far, -far}, {-*shaft, far}}));
    const Chain chain{.links = {ChainLink{}},
                      .pace = 0,
                      .walls = shaft ? WallUse::jump_away : WallUse::jump_and_return,
                      .most_wall_jumps = 2};
    const Takeoff takeoff{{-player.radius - rest_gap, -player.height / 2}, 1, JumpKind::highest, chain};
    const Arc arc = ArcTracer(proving_ground(player, gravity, std::move(ground))).flight(takeoff);
    if (arc.wall_jumps.size() < 2) return std::nullopt;
    return arc.path[arc.wall_jumps[0]].y - arc.path[arc.wall_jumps[1]].y;
}

}  // namespace

Level gap_level(const Player& player, double gravity, double gap) {
    constexpr double far = 2 * largest_feat;
    return proving_ground(player, gravity,
                          {slab("near", {{-far, 0}, {0, 1}}), slab("far", {{gap, 0}, {gap + far, 1}})});
}

Level ledge_level(const Player& player, double gravity, double height) {
    return proving_ground(player, gravity, {long_floor(), slab("ledge", {{0, -height}, {2 * largest_feat, 1}})});
}

Feat widest_gap(const Player& player, double gravity) {
    const ChainSearch search([&](const Takeoff& takeoff, double gap) {
        const Arc arc = ArcTracer(gap_level(player, gravity, gap)).flight(takeoff);
        return arc.end == Arc::End::lands && arc.last.support->point.x > gap / 2;
    });
    return search.best_of(starts_for_gap(player, measure_jump(player, gravity)));
}

Feat highest_ledge(const Player& player, double gravity) {
    const bool uses_wall = player.has_wall_jump() && gain_on_one_wall(player, gravity).value_or(0) < least_climb;
    const ChainSearch search([&](const Takeoff& takeoff, double height) {
        const Arc arc = ArcTracer(ledge_level(player, gravity, height)).flight(takeoff);
        return arc.end == Arc::End::lands && arc.last.support->point.y < -height / 2;
    });
    return search.best_of(starts_for_ledge(player, gravity, uses_wall));
}

double rise_of_air_moves(const Player& player, double gravity) {
    ArcTracer tracer(proving_ground(player, gravity, {long_floor()}));
    const auto top_of = [&](Chain chain) {
        return tracer.flight(run_up(player, 0, std::move(chain), JumpKind::highest)).height;
    };
    return top_of(full_chain(player, upward_dash, false, 0)) - top_of({{ChainLink{}}});
}

std::optional<double> gain_on_one_wall(const Player& player, double gravity) {
    const std::optional<double> gain = gain_between_wall_jumps(player, gravity, std::nullopt);
    return gain ? std::optional(std::floor(*gain)) : std::nullopt;
}

double widest_shaft(const Player& player, double gravity) {
    const auto is_climbed = [&](double width) {
        return gain_between_wall_jumps(player, gravity, width).value_or(0) >= least_climb;
    };
    const double narrowest = std::ceil(4 * player.radius);  // There is room to leave one wall before the other.
    return is_climbed(narrowest) ? largest_passing(narrowest, narrowest, is_climbed) : 0;
}

}  // namespace apsis
