// The deeds of tuning, and of the game's own walkers.

#include <algorithm>

#include "core/check/check.h"
#include "core/level/tuning.h"
#include "core/runtime/deeds.h"
#include "core/runtime/fields.h"
#include "core/runtime/input_json.h"
#include "core/sim/actors/power_ups.h"
#include "core/sim/game/orders.h"
#include "core/sim/game/puppets.h"
#include "core/sim/walker/fitting.h"

namespace apsis {
namespace {

/// The command's fields, if they make a sound tuning over that one.
SharedValue<Grants> tuning_meant(const Doing& doing, const Player& under) {
    SharedValue<Grants> fields = value_or_refuse(read_tuning_fields(doing.command.fields));
    if (!fields) return fields;
    for (const Player& tuning : {with_grants(under, *fields), with_grants(doing.compiled().player, *fields)}) {
        const Problems problems = check_player(tuning);
        if (has_errors(problems)) throw Refusal("The tuning: " + first_error(problems).message);
    }
    return fields;
}

Puppet& puppet_meant(const Doing& doing) {
    const int index = puppet_index(doing.state, doing.command.id);
    if (index >= 0) return doing.state.puppets[index];
    doing.entity_in_play();  // It refuses an id that names nothing.
    doing.refuse("is not a walker. Call add_walker first");
}

Obeyed tune_player(const Doing& doing) {
    const CompiledLevel& compiled = doing.compiled();
    DynamicState& dynamic = doing.state.dynamic;
    const std::shared_ptr<const GrantedTuning> powered =
        dynamic.granted ? granted_by(compiled, dynamic.granted->pickups) : nullptr;
    Orders orders = dynamic.orders ? *dynamic.orders : Orders{};
    const SharedValue<Grants> fields = tuning_meant(doing, powered ? powered->player : compiled.player);
    if (fields == orders.tuning) return {.has_changed = false};

    const Gait old_gait = compiled.gait_in(dynamic);
    orders.tuning = fields;
    dynamic.orders = std::make_shared<const Orders>(std::move(orders));
    regrant(compiled, dynamic);
    fit_to_new_gait(compiled, doing.state, old_gait);
    return {};
}

}  // namespace

Obeyed deeds::tune(const Doing& doing) {
    if (doing.is_to_player()) return tune_player(doing);
    Puppet& puppet = puppet_meant(doing);
    const SharedValue<Grants> fields = tuning_meant(doing, doing.compiled().player);
    if (fields == puppet.own_tuning) return {.has_changed = false};
    puppet.own_tuning = fields;
    puppet.tuning = puppet_tuning(doing.compiled(), fields);
    shrink_body(puppet.player.body, puppet.tuning->gait);
    return {};
}

Obeyed deeds::add_walker(const Doing& doing) {
    const Entity& marker = doing.entity_in_play();
    std::vector<Puppet>& puppets = doing.state.puppets;
    if (!marker.is<Marker>()) doing.refuse("is not a marker, or of a type that extends one");
    const bool works_switches = doing.command.on.value_or(false);
    if (const int index = puppet_index(doing.state, marker.id); index >= 0) {
        const bool is_retuned = tune(doing).has_changed;
        const bool had_worked_switches = std::exchange(puppets[index].works_switches, works_switches);
        return {.has_changed = is_retuned || had_worked_switches != works_switches};
    }

    Puppet puppet{.entity = &marker,
                  .own_tuning = tuning_meant(doing, doing.compiled().player),
                  .works_switches = works_switches};
    puppet.tuning = puppet_tuning(doing.compiled(), puppet.own_tuning);
    start_puppet(doing.compiled(), doing.state.dynamic, puppet);
    const auto place = std::ranges::find_if(puppets, [&](const Puppet& other) { return other.entity->id > marker.id; });
    puppets.insert(place, std::move(puppet));
    return {};
}

Obeyed deeds::steer(const Doing& doing) {
    const Input input = as_played(doing.command.input);
    return {.has_changed = std::exchange(puppet_meant(doing).input, input) != input};
}

}  // namespace apsis
