#pragma once

#include <memory>

#include "core/sim/tick_context.h"

namespace apsis {

/// Box2D's world, and all that sees Box2D. It is a cache: the State holds the truth about each prop, and whatever the
/// game has changed there is handed over before each step.
class RigidBodies {
public:
    RigidBodies(const CompiledLevel& compiled, const State& state);
    RigidBodies(const RigidBodies&) = delete;
    RigidBodies& operator=(const RigidBodies&) = delete;
    ~RigidBodies();

    /// Moves the props for one tick, each under its `pull`, among the sliders and the player, which have moved already.
    void step(const CompiledLevel& compiled, State& state, const TickContext& context);

private:
    class Engine;
    std::unique_ptr<Engine> engine_;
};

}  // namespace apsis
