#pragma once

#include "core/sim/compiled_level.h"

/// The game's own walkers.
namespace apsis {

/// While this lasts, a puppet and the player have changed places, with their tunings, inputs and events. So whatever
/// moves or shows the player does the same for the puppet.
class InPlayersPlace {
public:
    InPlayersPlace(State& state, Puppet& puppet) : state_(state), puppet_(puppet) { change_places(); }
    InPlayersPlace(const InPlayersPlace&) = delete;
    InPlayersPlace& operator=(const InPlayersPlace&) = delete;
    ~InPlayersPlace() { change_places(); }

private:
    void change_places() noexcept;

    State& state_;
    Puppet& puppet_;
};

/// A place in the state's puppets, or -1.
int puppet_index(const State& state, std::string_view id);

/// The level's tuning with a puppet's own fields over it.
std::shared_ptr<const GrantedTuning> puppet_tuning(const CompiledLevel& compiled, const SharedValue<Grants>& own);

/// Brings it to life where its marker is.
void start_puppet(const CompiledLevel& compiled, const DynamicState& dynamic, Puppet& puppet);

/// One tick of each one's own motion, by the input that it has.
void move_puppets(const CompiledLevel& compiled, State& state);

/// Tells of what each has touched in this tick, and kills those that have left the bounds.
void finish_puppets(const CompiledLevel& compiled, State& state);

}  // namespace apsis
