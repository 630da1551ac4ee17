#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// The cosine of 45°. If up turns by more in one tick, a jump is handed to gravity.
constexpr double gentle_turn = 0.70710678;

/// How the player would move through the air or the water in one tick, if it met nothing. Each move sets its velocity
/// for the tick's end, and returns how far it goes.
class AirMotion {
public:
    /// `stick` is `move` and `climb`.
    AirMotion(const CompiledLevel& compiled, State& state, Vec2 stick)
        : compiled_(compiled),
          dynamic_(state.dynamic),
          tuning_(compiled.player_in(state.dynamic)),
          player_(state.player),
          stick_(stick) {}

    bool is_sliding_on_wall() const;
    /// A wall takes any speed beyond the slide's at once, and so ends a curve that comes down faster.
    void brake_on_wall();

    /// Under gravity alone.
    Vec2 free_move();
    /// In a curve or an acceleration jump.
    Vec2 guided_move();
    Vec2 swimming_move(const Landmark& pool);
    Vec2 dash_move();

private:
    GravitySample gravity_at(Vec2 point) const;
    Vec2 mean_up_toward(const GravitySample& ahead) const;
    double fastest_fall() const;
    double steered(double sideways) const;
    Vec2 fallen(Vec2 velocity, Vec2 pull, double seconds) const;

    const CompiledLevel& compiled_;
    const DynamicState& dynamic_;
    const Player& tuning_;
    PlayerState& player_;
    Vec2 stick_;
};

}  // namespace apsis
