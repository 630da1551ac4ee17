#include "core/audit/skips.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/run.h"
#include "core/check/intent.h"
#include "core/solver/proof/proof.h"
#include "core/solver/search/search.h"
#include "core/solver/solve.h"
#include "core/solver/tidy.h"

namespace apsis {
namespace {

/// What is marked as required, and then the wired switches and the power-ups that have no mark.
std::vector<const Entity*> things_to_do_without(const Guide& guide) {
    const CompiledLevel& compiled = guide.compiled;
    std::vector<const Entity*> things;
    for (const Entity& entity : compiled.level.entities()) {
        if (entity.intent == Intent::required && can_be_required(entity)) things.push_back(&entity);
    }
    const auto add_unmarked = [&](const Entity* entity) {
        if (entity->intent == Intent::none && std::ranges::find(things, entity) == things.end())
            things.push_back(entity);
    };
    for (const int index : guide.wired_switches.all) add_unmarked(compiled.switches[index].entity);
    for (const int index : guide.objectives.power_ups) add_unmarked(compiled.landmarks[index].entity);

    if (guide.objectives.pickups_are_needed)
        std::erase_if(things, [](const Entity* thing) { return thing->is<Pickup>(); });
    return things;
}

Quest win_without(const Entity& thing) {
    return {.forbids = [&thing](const State& state) { return has_just_worked(state, thing); }};
}

std::optional<Replay> known_win_without(const CompiledLevel& compiled, const Entity& thing,
                                        const std::vector<Replay>& wins) {
    for (const Replay& win : wins) {
        std::optional<Replay> part = part_that_meets(compiled, win_without(thing), win);
        if (part) return part;
    }
    return std::nullopt;
}

std::optional<Replay> search_without(Guide& guide, const Entity& thing, const Replay& route, Budget& budget,
                                     std::int64_t patience) {
    const CompiledLevel& compiled = guide.compiled;
    if (budget.is_spent() || prove_impossible(compiled, &thing)) return std::nullopt;
    const Quest quest = win_without(thing);
    Search search(guide, initial_state(compiled), quest);
    search.follow(route);
    const std::optional<Replay> found = search.run(budget, patience);
    if (!found) return std::nullopt;
    return part_that_meets(compiled, quest,
                           tidied(
                               compiled, *found, [&] { return budget.must_hurry(); }, quest));
}

Skip skip_of(const CompiledLevel& compiled, const Entity& thing, const Replay& win) {
    const bool is_required = thing.intent == Intent::required;
    const std::string message = fmt::format("The level can be won without the {}{}.", noun_for(thing),
                                            is_required ? ", which is marked as required" : "");
    return {thing.id, is_required, message, recorded(compiled, win)};
}

}  // namespace

std::vector<Skip> find_skips(Guide& guide, std::vector<Replay> wins, Budget& budget, std::int64_t patience) {
    // In patiences. Props can lie in so many ways that a search among them may never stall.
    constexpr int longest_search = 4;
    constexpr int longest_search_if_required = 20;

    const CompiledLevel& compiled = guide.compiled;
    const std::vector<const Entity*> things = things_to_do_without(guide);
    std::vector<Skip> skips;
    for (std::size_t i = 0; i < things.size() && !budget.must_hurry(); ++i) {
        const Entity& thing = *things[i];
        std::optional<Replay> win = known_win_without(compiled, thing, wins);
        if (!win) {
            const bool is_required = thing.intent == Intent::required;
            Budget share = budget.share(is_required ? 0.5 : 1.0 / static_cast<double>(things.size() - i));
            Budget own = share.at_most(patience * (is_required ? longest_search_if_required : longest_search));
            win = search_without(guide, thing, wins.front(), own, patience);
            if (win) wins.push_back(*win);
        }
        if (win) skips.push_back(skip_of(compiled, thing, *win));
    }
    return skips;
}

}  // namespace apsis
