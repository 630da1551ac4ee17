#pragma once

#include "core/scene/shapes.h"
#include "core/sim/compiled_level.h"

namespace apsis {

/// How the player looks. It eases toward the simulation's state, and never feeds back into it.
class Creature {
public:
    explicit Creature(Vec2 up = screen_up) : up_(up) {}

    /// Call after each tick: it reacts to a jump, a landing or a death, and eases for the tick's length.
    void follow_tick(const CompiledLevel& compiled, const State& state);
    /// Lets some time pass.
    void ease(const CompiledLevel& compiled, const State& state, double seconds);
    /// The same while the run stands still: it takes the state's pose, and its limbs stop.
    void rest(const CompiledLevel& compiled, const State& state, double seconds);

    /// Itself, turned as a carrier has turned it.
    Creature carried(const Shift& shift) const;

    Vec2 up() const { return up_; }
    void draw(Shapes& shapes, Vec2 centre, const Player& tuning) const;

private:
    struct Figure;

    void ease_pose(const CompiledLevel& compiled, const State& state, double pace, double seconds);
    void draw_streak(Shapes& shapes, Vec2 centre, const Player& tuning) const;
    void draw_feet(Figure& figure) const;
    void draw_body(Figure& figure) const;
    void draw_hands(Figure& figure) const;

    Vec2 up_;
    double gaze_ = 1;    ///< The facing, eased.
    double lean_ = 0;    ///< In degrees.
    double squash_ = 0;  ///< Negative when stretched.
    double stride_ = 0;  ///< How far through a step, a rung or a stroke its limbs are, in turns.
    double pace_ = 0;    ///< From 0 standing to 1 running.
    // How far it has gone into each pose, from 0 to 1.
    double climbing_ = 0;
    double swimming_ = 0;
    double sliding_ = 0;  ///< Negative for a wall at its left hand.
    Vec2 streak_;         ///< From its centre to the end of a dash's streak.
};

}  // namespace apsis
