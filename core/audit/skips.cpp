#include "core/audit/skips.h"

#include <fmt/core.h>

#include <algorithm>

#include <set>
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

/// A recording that wins, and all that it works on the way.
struct Win {
    Replay replay;
    std::set<const Entity*> worked;
};

/// Adds the replay if it wins with no death.
void add_win(const CompiledLevel& compiled, const Replay& replay, std::vector<Win>& wins) {
    const std::optional<Replay> part = part_that_meets(compiled, {}, replay);
    const auto is_known = [&](const Win& win) { return win.replay.inputs == part->inputs; };
    if (!part || std::ranges::any_of(wins, is_known)) return;
    Win& win = wins.emplace_back(Win{recorded(compiled, *part)});
    run_replay(compiled, *part, std::nullopt, [&](const State& state) {
        for (const Event& event : state.events) {
            if (works(event)) win.worked.insert(event.entity);
        }
    });
}

/// Null if there is none.
const Win* first_without(const std::vector<Win>& wins, const Entity& thing) {
    const auto win = std::ranges::find_if(wins, [&](const Win& each) { return !each.worked.contains(&thing); });
    return win == wins.end() ? nullptr : &*win;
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
    const auto must_hurry = [&] { return budget.must_hurry(); };
    return tidied(compiled, *found, must_hurry, quest);
}

Skip skip_of(const Entity& thing, const Win& win) {
    const bool is_required = thing.intent == Intent::required;
    const std::string message = fmt::format("The level can be won without the {}{}.", noun_for(thing),
                                            is_required ? ", which is marked as required" : "");
    return {thing.id, is_required, message, win.replay};
}

}  // namespace

std::vector<Skip> find_skips(Guide& guide, const std::vector<Replay>& known, Budget& budget, std::int64_t patience) {
    // In patiences. Props can lie in so many ways that a search among them may never stall.
    constexpr int longest_search = 3;
    constexpr int longest_search_if_required = 20;
    constexpr double share_if_required = 0.5;

    std::vector<Win> wins;
    for (const Replay& replay : known) add_win(guide.compiled, replay, wins);
    const std::vector<const Entity*> things = things_to_do_without(guide);
    std::vector<Skip> skips;
    for (std::size_t i = 0; i < things.size(); ++i) {
        const Entity& thing = *things[i];
        if (!first_without(wins, thing)) {
            const bool is_required = thing.intent == Intent::required;
            Budget share = budget.share(is_required ? share_if_required : 1.0 / static_cast<double>(things.size() - i));
            Budget own = share.at_most(patience * (is_required ? longest_search_if_required : longest_search));
            const std::optional<Replay> found = search_without(guide, thing, known.front(), own, patience);
            if (found) add_win(guide.compiled, *found, wins);
        }
        if (const Win* win = first_without(wins, thing)) skips.push_back(skip_of(thing, *win));
    }
    return skips;
}

}  // namespace apsis
