#pragma once

#include "apsis/simulation.h"
#include "core/scene/creature.h"
#include "core/scene/stage.h"
#include "core/sim/step.h"

namespace apsis {

/// What all copies of a simulation share.
struct LoadedLevel {
    explicit LoadedLevel(const Level& level);

    CompiledLevel compiled;
    std::vector<const Entity*> entities;
    Box extent;
};

struct Simulation::Parts {
    explicit Parts(std::shared_ptr<const LoadedLevel> loaded, std::optional<Vec2> from = std::nullopt);

    const CompiledLevel& compiled() const { return level->compiled; }
    Moment moment(double blend) const;
    /// Adds the entities, with the wires if they are wanted, and then the player with the aim and gun given.
    void draw(Scene& scene, const Box& area, const Moment& moment, bool wires, double aim, Gun gun) const;

    std::shared_ptr<const LoadedLevel> level;
    State state;
    State before;
    Hash hash;
    Creature creature;
    /// Made when first drawn. It keeps looks as it draws, so copies do not share it.
    mutable std::shared_ptr<Stage> stage;
};

}  // namespace apsis
