#include "core/audit/unreached.h"

#include <algorithm>

#include "core/sim/step.h"
#include "core/solver/search/search.h"

namespace apsis {
namespace {

/// Of the survey's nodes with ground underfoot, the last that is as near as any: it has the most keys and power-ups.
NodeIndex nearest_node(const SearchTree& tree, const TargetPlace& place) {
    constexpr double as_near = 32;  // Px.
    NodeIndex nearest = 0;
    double least = Box::endless;
    for (NodeIndex node = 0; node < std::ssize(tree); ++node) {
        const State& state = tree[node].state;
        const double away = distance(state.player.body.centre, place.now(state.dynamic.frames));
        if (!state.player.is_held_up() || away > least + as_near) continue;
        nearest = node;
        least = std::min(least, away);
    }
    return nearest;
}

std::optional<Replay> way_to_touch(Guide& guide, const Survey& survey, const Entity& thing, Budget& budget,
                                   std::int64_t patience) {
    const TargetPlace place{thing.position, guide.compiled.frame_tree.frame_of(thing)};
    const auto touches = [&thing](const State& state) { return has_just_worked(state, thing); };
    Search search(guide, initial_state(guide.compiled), {.may_die = true, .ends_at = touches, .place = place});
    search.follow(route_to(survey.tree(), nearest_node(survey.tree(), place)));
    return search.run(budget, patience);
}

}  // namespace

std::vector<const Entity*> untouched_things(const Guide& guide, const Survey& survey) {
    std::vector<const Entity*> things = guide.compiled.level.entities().of(kinds_of<Pickup, Button, Checkpoint>);
    std::erase_if(things, [&](const Entity* thing) {
        return thing->intent == Intent::optional || survey.visits().has_touched(*thing);
    });
    return things;
}

bool seek_untouched(Guide& guide, Survey& survey, Budget& budget, std::int64_t patience) {
    constexpr int longest_search = 4;  // In patiences.
    const std::vector<const Entity*> things = untouched_things(guide, survey);
    bool has_found_any = false;
    for (std::size_t i = 0; i < things.size() && !budget.is_spent(); ++i) {
        if (survey.visits().has_touched(*things[i])) continue;
        Budget share = budget.share(1.0 / static_cast<double>(things.size() - i));
        Budget capped = share.at_most(longest_search * patience);
        Budget own = capped.beside(survey.bytes());
        const std::optional<Replay> way = way_to_touch(guide, survey, *things[i], own, patience);
        if (!way) continue;
        survey.follow(*way);
        has_found_any = true;
    }
    return has_found_any;
}

}  // namespace apsis
