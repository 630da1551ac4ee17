#include "core/audit/traps/trap_finder.h"

#include <algorithm>

#include "core/analysis/run.h"
#include "core/audit/traps/trap_report.h"
#include "core/solver/moves/abilities.h"
#include "core/solver/tidy.h"

namespace apsis {
namespace {

/// The same way, with no needless moves, to the same spot with the same facts.
Replay tidied_way_in(const Guide& guide, const Replay& way, const State& end, const Budget& budget) {
    const Standing wanted(guide, end);
    const auto has_arrived = [&](const State& state) {
        const bool is_near = distance(state.player.body.centre, end.player.body.centre) < Trap::patch_size;
        if (!is_near && state.dynamic.frames.empty()) return false;
        return can_stay(state.player) == can_stay(end.player) && Standing(guide, state).singles() == wanted.singles();
    };
    return tidied(guide.compiled, way, [&] { return budget.must_hurry(); },
                  {.may_die = end.deaths > 0, .ends_at = has_arrived});
}

/// The way, and then a wait for the player and the props to come to rest, if they do so soon and nobody dies.
Replay with_rest(const CompiledLevel& compiled, const Replay& way) {
    constexpr int longest_wait = 5 * ticks_per_second;
    constexpr int ticks_to_see_it = ticks_per_second / 4;
    State state = run_replay(compiled, way).state;
    const int deaths = state.deaths;
    Replay rested = way;
    int still_ticks = 0;
    for (int tick = 0; tick < longest_wait && state.deaths == deaths && !state.won; ++tick) {
        if (still_ticks == ticks_to_see_it) return rested;
        const Input nothing{.aim = state.last_input.aim};
        step(compiled, state, nothing);
        rested.append(nothing);
        const auto is_moving = [](const PropState& prop) { return prop.awake && prop.still_ticks == 0; };
        const bool is_still = can_stay(state.player) && std::ranges::none_of(state.dynamic.props, is_moving);
        still_ticks = is_still ? still_ticks + 1 : 0;
    }
    return way;
}

}  // namespace

bool TrapFinder::examine_suspects(Budget& budget) {
    for (const Clue sort : {Clue::single, Clue::pair, Clue::drift}) {
        // A node comes after those on the way to it, so the first suspect of a trap is near the way in.
        for (NodeIndex node = 0; node < std::ssize(survey_.tree()); ++node) {
            const std::vector<std::uint64_t> clues = clues_in(node, sort);
            if (clues.empty()) continue;
            if (budget.is_spent()) return false;
            const bool is_settled = examine(node, budget);
            if (!is_settled) {
                has_given_up_ = true;
                tried_.insert(clues.begin(), clues.end());
            }
        }
    }
    return !has_given_up_;
}

std::vector<std::uint64_t> TrapFinder::clues_in(NodeIndex node, Clue sort) const {
    if (survey_.is_safe(node)) return {};
    const Standing standing(guide_, survey_.tree()[node].state);
    const bool is_of_sort = sort == Clue::drift ? survey_.is_adrift(node) : standing.is_foothold;
    const auto covers = [&](const DeadEnd& dead_end) { return dead_end.covers(standing); };
    if (!is_of_sort || std::ranges::any_of(dead_ends_, covers)) return {};

    std::vector<std::uint64_t> clues = sort == Clue::pair ? standing.pairs() : standing.singles();
    std::erase_if(clues, [&](std::uint64_t clue) { return survey_.was_ever_safe(clue) || tried_.contains(clue); });
    return clues;
}

bool TrapFinder::examine(NodeIndex suspect, Budget& budget) {
    // Most suspects are cleared at once, and most of the rest are in a trap that is known.
    constexpr int first_look_ratio = 10;
    {
        Search search = search_from(survey_.tree()[suspect].state);
        const Escape escape = try_to_escape(search, budget, patience_ / first_look_ratio);
        if (escape != Escape::stalled) return escape == Escape::found;
        const bool is_known = join_known_trap(DeadEnd(guide_, survey_, search.tree()));
        if (is_known) return true;
    }
    return confirm(suspect, budget);
}

bool TrapFinder::confirm(NodeIndex suspect, Budget& budget) {
    const CompiledLevel& compiled = guide_.compiled;
    const Replay way = route_to(survey_.tree(), suspect);
    const Replay tidy = with_rest(compiled, tidied_way_in(guide_, way, survey_.tree()[suspect].state, budget));
    // The tidy way ends in a state that is a little different, and may not be lost.
    for (const Replay& way_in : {tidy, way}) {
        const State end = run_replay(compiled, way_in).state;
        Search search = search_from(end);
        const Escape escape = try_to_escape(search, budget, patience_);
        if (escape == Escape::undecided) return false;
        if (survey_.is_safe(suspect)) return true;
        if (escape == Escape::found) continue;

        DeadEnd dead_end(guide_, survey_, search.tree());
        const bool is_known = join_known_trap(dead_end);
        if (is_known) return true;
        if (!is_meant(compiled, dead_end, end)) report_(trap_of(compiled, dead_end, search.tree(), way_in));
        dead_ends_.push_back(std::move(dead_end));
        return true;
    }
    return true;
}

Search TrapFinder::search_from(const State& state) {
    // States in the air are alike over too wide a range for one to stand for another.
    const auto is_known_to_win = [this](const State& later) {
        return can_stay(later.player) && survey_.is_safe(later);
    };
    return {guide_, state, {.may_die = true, .is_known_to_win = is_known_to_win}};
}

TrapFinder::Escape TrapFinder::try_to_escape(Search& search, Budget& budget, std::int64_t patience) {
    constexpr double share_of_one_suspect = 0.5;
    Budget share = budget.share(share_of_one_suspect);
    Budget own = share.beside(survey_.bytes());
    const bool has_escaped = search.run(own, patience).has_value();
    if (!has_escaped) return search.has_stalled(patience) ? Escape::stalled : Escape::undecided;

    const SearchTree& tree = search.tree();
    for (NodeIndex node = tree.back().parent; node != no_node; node = tree[node].parent)
        survey_.add_safe(tree[node].state);
    return Escape::found;
}

bool TrapFinder::join_known_trap(const DeadEnd& dead_end) {
    const auto known =
        std::ranges::find_if(dead_ends_, [&](const DeadEnd& each) { return each.is_same_trap(dead_end); });
    if (known == dead_ends_.end()) return false;
    known->take_in(dead_end);
    return true;
}

}  // namespace apsis
