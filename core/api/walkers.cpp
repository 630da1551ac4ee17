// The part of a Simulation that tells of the player, and of the game's own walkers.

#include "core/api/parts.h"
#include "core/sim/actors/moves.h"
#include "core/sim/game/health.h"
#include "core/sim/game/puppets.h"

namespace apsis {
namespace {

PlayerView view_of_walker(const CompiledLevel& compiled, const DynamicState& dynamic, const PlayerState& player,
                          const Player& tuning) {
    return {.position = player.body.centre,
            .velocity = compiled.world_velocity(dynamic, player),
            .up = player.body.up,
            .radius = tuning.radius,
            .height = tuning.height,
            .grounded = player.grounded(),
            .source = id_or_empty(compiled.gravity.entity_of(player.source)),
            .room = id_or_empty(player.room < 0 ? nullptr : compiled.rooms[player.room].entity),
            .holding = ""};
}

}  // namespace

PlayerView Simulation::player() const {
    const CompiledLevel& compiled = parts_->compiled();
    const DynamicState& dynamic = parts_->state.dynamic;
    PlayerView view = view_of_walker(compiled, dynamic, parts_->state.player, compiled.player_in(dynamic));
    if (dynamic.held != no_prop) view.holding = compiled.props[dynamic.held].entity->id;
    return view;
}

MovesView Simulation::moves() const {
    return moves_in(parts_->compiled(), parts_->state);
}

std::optional<WalkerView> Simulation::walker(std::string_view id) const {
    if (id.empty()) return WalkerView{player(), moves()};
    const State& state = parts_->state;
    const int index = puppet_index(state, id);
    if (index < 0) return std::nullopt;
    const Puppet& puppet = state.puppets[index];
    const Player& tuning = puppet.tuning->player;
    return WalkerView{view_of_walker(parts_->compiled(), state.dynamic, puppet.player, tuning),
                      moves_of(parts_->compiled(), puppet.player, tuning, puppet.last_input), puppet.dead};
}

std::vector<std::string_view> Simulation::walkers() const {
    std::vector<std::string_view> ids;
    ids.reserve(parts_->state.puppets.size());
    for (const Puppet& puppet : parts_->state.puppets) ids.emplace_back(puppet.entity->id);
    return ids;
}

std::optional<HealthView> Simulation::health(std::string_view id) const {
    const State& state = parts_->state;
    const Entity* entity = nullptr;
    bool is_dead = false;
    if (const int puppet = puppet_index(state, id); puppet >= 0) {
        entity = state.puppets[puppet].entity;
        is_dead = state.puppets[puppet].dead;
    } else if (const int enemy = index_of(parts_->compiled().enemies, id); enemy >= 0) {
        entity = parts_->compiled().enemies[enemy].entity;
        is_dead = state.dynamic.enemies[enemy].dead;
    } else if (!id.empty()) {
        return std::nullopt;
    }
    const Health health = health_of(state, entity);
    const int safe_ticks = std::max(health.safe_ticks, entity ? 0 : state.player.grace.ticks_left);
    return HealthView{is_dead ? 0 : health.left, health.most, safe_ticks * tick_seconds};
}

}  // namespace apsis
