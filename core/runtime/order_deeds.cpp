// The deeds that hold until the game takes them back: signals, switching, and taking over.

#include <algorithm>

#include "core/level/traits.h"
#include "core/level/typing.h"
#include "core/runtime/deeds.h"
#include "core/runtime/level_changes.h"
#include "core/sim/game/orders.h"
#include "core/sim/mechanisms/wires.h"
#include "core/sim/props/waking.h"

namespace apsis {
namespace {

/// With no verdict, it takes back the one that there is.
Obeyed give_order(DynamicState& dynamic, Verdicts Orders::*list, const std::string& name, std::optional<bool> verdict) {
    const std::optional<bool> old = dynamic.orders ? verdict_on(*dynamic.orders.*list, name) : std::nullopt;
    if (old == verdict) return {.has_changed = false};
    Orders orders = dynamic.orders ? *dynamic.orders : Orders{};
    (orders.*list).erase(name);
    if (verdict) (orders.*list).emplace(name, *verdict);
    dynamic.orders = std::make_shared<const Orders>(std::move(orders));
    return {};
}

Obeyed give_wiring_order(const Doing& doing, Verdicts Orders::*list) {
    DynamicState& dynamic = doing.state.dynamic;
    Obeyed obeyed = give_order(dynamic, list, doing.command.id, doing.command.on);
    if (obeyed.has_changed) rewire(doing.compiled(), dynamic);
    return obeyed;
}

/// Puts the id into one of the sorted lists of the level's changes, or takes it out.
Obeyed change_list(const Doing& doing, Names LevelEdit::*list, bool is_listed) {
    LevelEdit edit = edit_so_far(doing.begun_on, doing.state);
    Names& ids = edit.*list;
    const std::string& id = doing.command.id;
    if (std::ranges::binary_search(ids, id) == is_listed) return {.has_changed = false};
    std::erase(ids, id);
    if (is_listed) ids.insert(std::ranges::lower_bound(ids, id), id);
    go_on_in(doing.begun_on, doing.state, std::move(edit));
    return {};
}

bool can_be_taken_over(const Entity& entity) {
    return (kinds_of<Hazard, Enemy, Pickup, Goal, Platform> | terrain_kinds).contains(entity);
}

}  // namespace

Obeyed deeds::set_signal(const Doing& doing) {
    const Entity& entity = doing.entity_in_play();
    if (!entity.is<Wire>() && index_of(doing.compiled().switches, entity.id) < 0)
        doing.refuse(
            "gives no signal. A button, a trigger, a wire and what a wire starts at do; for a door, use set_on");
    return give_wiring_order(doing, &Orders::signals);
}

Obeyed deeds::set_on(const Doing& doing) {
    const std::optional<bool> on = doing.command.on;
    const Entity* found = whole_level_in(doing.begun_on, doing.state).entities().find(doing.command.id);
    if (found && kinds_of<Hazard, Pickup, Goal, Checkpoint>.contains(*found))
        return give_order(doing.state.dynamic, &Orders::switched, found->id, on);
    if (!found || !takes_signal(*found)) {
        static_cast<void>(ids_that_would_go(doing));
        return change_list(doing, &LevelEdit::shelved, on == false);
    }

    const Entity& entity = *found;
    const bool needs_clock = on && entity.is<Mover>() && index_of(doing.compiled().switched_movers, entity.id) < 0;
    const bool moves_gravity_or_pads = !kinds_of<Door, Platform, Mover>.contains(entity);
    if (needs_clock) change_list(doing, &LevelEdit::clocked_movers, true);
    Obeyed obeyed = give_wiring_order(doing, &Orders::switched);
    if (obeyed.has_changed && moves_gravity_or_pads) wake_props(doing.state.dynamic);
    obeyed.has_changed = obeyed.has_changed || needs_clock;
    return obeyed;
}

Obeyed deeds::take_over(const Doing& doing) {
    if (!can_be_taken_over(doing.entity())) doing.refuse("is not a hazard, an enemy, a pickup, a goal or ground");
    return give_order(doing.state.dynamic, &Orders::own_ids, doing.command.id, doing.command.on);
}

Obeyed deeds::take_over_kind(const Doing& doing) {
    constexpr std::array<std::string_view, 4> kinds{"hazard", "enemy", "pickup", "goal"};
    const std::string& kind = doing.command.name;
    if (std::ranges::count(kinds, kind) == 0)
        throw Refusal("A game can take over the kinds hazard, enemy, pickup and goal, but not " + in_quotes(kind) +
                      ".");
    return give_order(doing.state.dynamic, &Orders::own_kinds, kind, doing.command.on);
}

Obeyed deeds::take_over_type(const Doing& doing) {
    const EntityType& type = type_meant(doing);
    if (!can_be_taken_over(type.defaults))
        throw Refusal("The type " + in_quotes(type.name) +
                      " does not extend a hazard, an enemy, a pickup, a goal or ground.");
    return give_order(doing.state.dynamic, &Orders::own_types, type.name, doing.command.on);
}

}  // namespace apsis
