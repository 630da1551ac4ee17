#pragma once

#include "core/scene/shapes.h"
#include "core/sim/state.h"

namespace apsis {

/// How the player looks. It eases toward the simulation's state, and never feeds back into it.
class Creature {
public:
    explicit Creature(Vec2 up = screen_up) : up_(up) {}

    /// Call after each tick: it notices the tick's events, and eases for the tick's length.
    void follow_tick(const State& state, const Player& tuning);
    /// Reacts to a jump, a landing or a death, and turns to face the way that the player steers.
    void notice(const State& state);
    /// Lets some time pass.
    void ease(const PlayerState& player, const Player& tuning, double seconds);

    Vec2 up() const { return up_; }
    void draw(Shapes& shapes, Vec2 centre, const Player& tuning) const;

private:
    Vec2 up_;
    double facing_ = 1;
    double gaze_ = 1;    ///< The facing, eased.
    double lean_ = 0;    ///< In degrees.
    double squash_ = 0;  ///< Negative when stretched.
    double stride_ = 0;  ///< How far through a step its feet are, in turns.
    double pace_ = 0;    ///< From 0 standing to 1 running.
};

}  // namespace apsis
