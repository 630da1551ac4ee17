#include "core/audit/traps/trap_finder.h"

#include <algorithm>

#include "core/analysis/run.h"
#include "core/audit/traps/trap_report.h"
#include "core/audit/traps/way_in.h"
#include "core/solver/moves/abilities.h"

namespace apsis {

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
    const Outlook outlook(guide_, survey_.tree()[node].state);
    const bool is_of_sort = sort == Clue::drift ? survey_.is_adrift(node) : outlook.is_foothold;
    const auto covers = [&](const DeadEnd& dead_end) { return dead_end.covers(outlook); };
    if (!is_of_sort || std::ranges::any_of(dead_ends_, covers)) return {};

    std::vector<std::uint64_t> clues = sort == Clue::pair ? outlook.pairs() : outlook.singles();
    std::erase_if(clues, [&](std::uint64_t clue) { return survey_.was_ever_safe(clue) || tried_.contains(clue); });
    return clues;
}

bool TrapFinder::examine(NodeIndex suspect, Budget& budget) {
    // Most suspects are cleared at once, and most of the rest soon turn out to be in a trap that is known.
    constexpr int first_look_ratio = 10;
    constexpr double share_of_one_suspect = 0.5;
    Budget share = budget.share(share_of_one_suspect);
    Budget own = share.beside(survey_.bytes());
    Search search = search_from(survey_.tree()[suspect].state);
    std::optional<DeadEnd> dead_end;
    for (const std::int64_t patience : {patience_ / first_look_ratio, patience_}) {
        const Escape escape = try_to_escape(search, own, patience);
        if (escape != Escape::stalled) return escape == Escape::found;
        dead_end.emplace(guide_, survey_, search.tree());
        const bool is_known = join_known_trap(*dead_end);
        if (is_known) return true;
    }

    if (!is_meant(guide_.compiled, *dead_end, search.tree().front().state)) {
        Budget rest = budget.beside(survey_.bytes() + search.bytes());
        const Replay way = route_to(survey_.tree(), suspect);
        const std::optional<Trap> trap = confirmed_trap(*dead_end, search.tree(), way, rest);
        if (!trap) return true;
        report_(*trap);
    }
    dead_ends_.push_back(std::move(*dead_end));
    return true;
}

std::optional<Trap> TrapFinder::confirmed_trap(const DeadEnd& dead_end, const SearchTree& failed, const Replay& way,
                                               Budget& budget) {
    const CompiledLevel& compiled = guide_.compiled;
    Budget for_way_in = budget.at_most(patience_ / 2);
    const Replay plain = plain_way_in(guide_, dead_end, way, failed.front().state, for_way_in);
    const State plain_end = run_replay(compiled, plain).state;
    Search second = search_from(plain_end);
    Budget own = budget.share(0.5);
    const Escape escape = try_to_escape(second, own, patience_);
    if (escape == Escape::stalled) return trap_of(compiled, dead_end, second.tree(), plain);

    // The plain way may have ended just short of the trap. If the first search got to where it escaped from, there is
    // none.
    const auto is_safe = [&](const SearchNode& node) {
        return can_stay(node.state.player) && survey_.is_safe(node.state);
    };
    if (!std::ranges::any_of(failed, is_safe)) return trap_of(compiled, dead_end, failed, way);
    survey_.add_safe(failed.front().state);
    return std::nullopt;
}

Search TrapFinder::search_from(const State& state) {
    // States in the air are alike over too wide a range for one to stand for another.
    const auto is_known_to_win = [this](const State& later) {
        return can_stay(later.player) && survey_.is_safe(later);
    };
    return {guide_, state, {.may_die = true, .is_known_to_win = is_known_to_win}};
}

TrapFinder::Escape TrapFinder::try_to_escape(Search& search, Budget& budget, std::int64_t patience) {
    const bool has_escaped = search.run(budget, patience).has_value();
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
