#pragma once

#include <functional>

#include "core/analysis/chain.h"
#include "core/analysis/jump_kind.h"
#include "core/sim/compiled_level.h"

/// Jumps from a place in a level. The player is moved by the player's part of the simulation's own step, and by nothing
/// else. The rest of the step is left out, so everything else holds still, where and as the level starts it.
namespace apsis {

struct Takeoff {
    Vec2 at;               ///< The centre of a player who stands there.
    double direction = 1;  ///< +1 toward the player's right hand.
    JumpKind kind = JumpKind::running;
    Chain chain;  ///< Of a kind that is chained.

    /// The controller at a tick, from 0, for a kind that is not.
    Input input(int tick) const;
};

struct Arc {
    enum class End { lands, swims, dies, teleports, falls, orbits, escapes };

    Points path;  ///< The player's centre at each tick, from the one before take-off.
    End end = End::lands;
    std::size_t top = 0;  ///< A place in the path.
    Vec2 up_at_top;
    double height = 0;
    /// From its start to its end, as the player meets it: x is toward its right hand, round a planet too, and y is up.
    Vec2 travel;
    PlayerState last;
    std::vector<std::size_t> wall_jumps;  ///< The places in the path from which it made one.
    bool meets_wall = false;              ///< It could have made one.

    // Only `trace` gives the rest.
    /// How far the player could walk before falling, the nearer way, from where it lands or can first stop; at most
    /// `wide_margin`.
    double margin = 0;
    bool slides_off = false;  ///< It lands, but cannot stop in time.
    bool lands_on_crumbling = false;
    std::optional<Vec2> ladder;  ///< Where it could first take hold of one that it did not start at.

    static constexpr double wide_margin = 48;
    /// One that has not come down by then is taken never to.
    static constexpr int longest_seconds = 10;

    bool ends_safely() const { return end == End::lands || end == End::swims; }
};

/// A run over an edge. Each figure is the last tick, from 0, at which a press still finds the player so.
struct RunOff {
    int on_ground = 0;
    int with_footing = 0;  ///< The coyote time counts too.
};

class ArcTracer {
public:
    /// The level must have no errors, but need have no spawn.
    explicit ArcTracer(const Level& level);
    /// For a part of a level, with the death bounds of the whole.
    ArcTracer(const Level& part, const Box& bounds);

    const CompiledLevel& compiled() const { return compiled_; }
    void retune(const Player& tuning) { compiled_.retune(tuning); }

    /// Where the player would stand on the surface nearest to a point.
    std::optional<Vec2> standing_place(Vec2 near, double reach);
    /// A player who is put there.
    PlayerState placed_player(Vec2 centre);
    /// Where a runner leaves the ground, if it does so within `reach` px.
    std::optional<RunOff> run_off(Vec2 at, double direction, double reach);
    /// With no margin, which takes as long again.
    Arc flight(const Takeoff& takeoff);
    Arc trace(const Takeoff& takeoff);
    /// Whether a player who has landed can walk to a point of the ground.
    bool walks_to(const PlayerState& landed, Vec2 point);

    /// Holds all that its answers have rested on, since it was last asked. Nothing outside could have changed them.
    Box take_felt_area();

private:
    void feel_around(Vec2 centre, double reach = 0);
    void step_player(const Input& input);
    void start(const Takeoff& takeoff);
    /// Walks until `should_stop(distance so far)` or the way is blocked. Returns how far it got, if it fell or died.
    std::optional<double> walk_from(const PlayerState& player, double direction,
                                    const std::function<bool(double)>& should_stop);
    /// The player once it has pushed against its speed until that is gone. Nothing if it fell or died first.
    std::optional<PlayerState> braked(const PlayerState& landed);
    void measure_margin(Arc& arc);

    CompiledLevel compiled_;
    DynamicState start_;
    State state_;
    Box felt_;
};

}  // namespace apsis
