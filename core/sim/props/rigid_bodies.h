#pragma once

#include <memory>
#include <span>

#include "core/sim/compiled_level.h"

namespace apsis {

/// How the rigid bodies are to treat a prop in one tick.
enum class Guidance {
    none,
    settling,    ///< Resting on another prop slows it.
    fixed_spin,  ///< No contact changes its spin.
    free_slide,  ///< The same, and no friction slows it.
};

/// Box2D's world. It is a cache: the State holds the truth about each prop, and whatever the
/// game has changed there is handed over before each step.
class RigidBodies {
public:
    RigidBodies(const CompiledLevel& compiled, const State& state);
    RigidBodies(const RigidBodies&) = delete;
    RigidBodies& operator=(const RigidBodies&) = delete;
    ~RigidBodies();

    /// Moves the props for one tick, each under its `pull`, among the sliders and the player, which have moved already.
    /// `guidance` runs beside the props.
    void step(const CompiledLevel& compiled, State& state, Vec2 player_from, std::span<const Guidance> guidance);

private:
    class Engine;
    std::unique_ptr<Engine> engine_;
};

}  // namespace apsis
