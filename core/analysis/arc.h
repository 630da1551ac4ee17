#pragma once

#include <functional>

#include "core/sim/compiled_level.h"

/// Jumps from a place in a level. The player is moved by the player's part of the simulation's own step, and by nothing
/// else. The rest of the step is left out, so everything else holds still, where and as the level starts it.
namespace apsis {

enum class JumpKind {
    standing,  ///< From rest, steering in the air.
    running,
    tapped,  ///< Running, with the button held for one tick.
};

struct Takeoff {
    Vec2 at;               ///< The centre of a player who stands there.
    double direction = 1;  ///< +1 toward the player's right hand.
    JumpKind kind = JumpKind::running;

    /// The controller at a tick, from 0.
    Input input(int tick) const;
};

struct Arc {
    enum class End { lands, dies, teleports, falls, orbits, escapes };

    Points path;  ///< The player's centre at each tick, from the one before take-off.
    End end = End::lands;
    std::size_t top = 0;  ///< A place in the path.
    Vec2 up_at_top;
    double height = 0;
    PlayerState last;
    /// How far the player could walk from where it lands, the nearer way, before falling; at most `wide_margin`.
    double margin = 0;

    static constexpr double wide_margin = 48;
};

class ArcTracer {
public:
    /// The level must have no errors, but need have no spawn.
    explicit ArcTracer(const Level& level);

    const CompiledLevel& compiled() const { return compiled_; }
    void retune(const Player& tuning) { compiled_.retune(tuning); }

    /// Where the player would stand on the surface nearest to a point.
    std::optional<Vec2> standing_place(Vec2 near, double reach) const;
    /// With no margin, which takes as long again.
    Arc flight(const Takeoff& takeoff);
    Arc trace(const Takeoff& takeoff);
    /// Whether a player who has landed can walk to a point of the ground.
    bool walks_to(const PlayerState& landed, Vec2 point);

private:
    void step_player(const Input& input);
    /// Walks until `should_stop(distance so far)` or the way is blocked. Returns how far it got, if it fell or died.
    std::optional<double> walk_from(const PlayerState& player, double direction,
                                    const std::function<bool(double)>& should_stop);

    CompiledLevel compiled_;
    DynamicState start_;
    State state_;
};

}  // namespace apsis
