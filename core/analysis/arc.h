#pragma once

#include <functional>

#include "core/analysis/chain.h"
#include "core/analysis/jump_kind.h"
#include "core/analysis/mount.h"
#include "core/analysis/spot.h"

/// Jumps from a place in a level, at some moment. The player is moved by the player's part of the simulation's own
/// step, and by nothing else. Movers, platforms and doors go on meanwhile, and the rest of the step is left out.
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
    enum class End { lands, swims, dies, crushed, teleports, falls, orbits, escapes };

    Points path;  ///< The player's centre at each tick, from the one before take-off.
    Points hop;   ///< The same as it is seen, unless that is from the world. See `Vantage`.
    End end = End::lands;
    std::size_t top = 0;  ///< A place in the path.
    Vec2 up_at_top;       ///< As it is seen.
    double height = 0;
    /// From its start to its end, as the player meets it: x is toward its right hand, round a planet too, and y is up.
    Vec2 travel;
    PlayerState last;
    Shift end_to_seen;                    ///< Takes something that is in the world at its end to where that is seen.
    Shift end_to_now;                     ///< Takes a point of what it ends on back to where that is at take-off.
    std::vector<std::size_t> wall_jumps;  ///< The places in the path from which it made one.
    bool meets_wall = false;              ///< It could have made one.

    // Only `trace` gives the rest.
    /// How far the player could walk before falling, the nearer way, from where it lands or can first stop; at most
    /// `wide_margin`.
    double margin = 0;
    bool slides_off = false;  ///< It lands, but cannot stop in time.
    bool lands_on_crumbling = false;
    /// The place in the path where it could first take hold of one that it did not start at.
    std::optional<std::size_t> ladder;
    PointLists met;  ///< The outlines of what it ends on, where that is seen by then. None if it has not moved.

    static constexpr double wide_margin = 48;
    /// One that has not come down by then is taken never to.
    static constexpr int longest_seconds = 10;

    bool ends_safely() const { return end == End::lands || end == End::swims; }
    bool kills() const { return end == End::dies || end == End::crushed; }
    /// The path as it is drawn, on the level as that is at take-off.
    const Points& seen() const { return hop.empty() ? path : hop; }
};

/// A run over an edge. Each figure is the last tick, from 0, at which a press still finds the player so.
struct RunOff {
    int on_ground = 0;
    int with_footing = 0;  ///< The coyote time counts too.
};

/// How a jump that is meant to get somewhere turns out.
enum class Arrival { on_target, elsewhere, fails };

class ArcTracer {
public:
    /// The level must have no errors, but need have no spawn.
    explicit ArcTracer(const Level& level);
    /// For a part of a level, with the death bounds of the whole.
    ArcTracer(const Level& part, const Box& bounds);

    const CompiledLevel& compiled() const { return compiled_; }
    void retune(const Player& tuning) { compiled_.retune(tuning); }
    /// The tick of a run at which the jumps are made. It is 0 at first.
    void set_moment(int tick);
    /// As it is then.
    const DynamicState& world() const { return start_; }
    Mount mount_of(const Spot& spot) const;

    /// Where the player would stand on the surface nearest to a point.
    std::optional<Vec2> standing_place(Vec2 near, double reach);
    /// A player who is put there.
    PlayerState placed_player(Vec2 centre);
    /// Where a runner leaves the ground, if it does so within `reach` px.
    std::optional<RunOff> run_off(Vec2 at, double direction, double reach);
    /// With no margin, which takes as long again.
    Arc flight(const Takeoff& takeoff);
    Arc trace(const Takeoff& takeoff);
    /// It is on target if the player can walk there from its landing. With no target, any safe end will do.
    Arrival arrival(const Takeoff& takeoff, const std::optional<Spot>& target);
    std::optional<Spot> landing_of(const Takeoff& takeoff);

    /// Holds all that its answers have rested on, since it was last asked. Nothing outside could have changed them.
    Box take_felt_area();

private:
    enum class Detail { path, all };

    /// A tick of a jump that can be gone back to.
    struct Bookmark {
        PlayerState player;
        std::optional<DynamicState> world;  ///< Only of one that moves.
    };

    bool world_moves() const { return at_rest_.has_value(); }
    void feel_around(Vec2 centre, double reach = 0);
    void step_player(const Input& input);
    void start(const Takeoff& takeoff);
    /// It leaves the state as the arc ends.
    Arc fly(const Takeoff& takeoff, Detail detail);

    Bookmark bookmark() const;
    void return_to(const Bookmark& bookmark);
    /// Walks until `should_stop(distance so far)` or the way is blocked. Returns how far it got, if it fell or died.
    std::optional<double> walk_from(const Bookmark& start, double direction,
                                    const std::function<bool(double)>& should_stop);
    /// Once the player has pushed against its speed until that is gone. Nothing if it fell or died first.
    std::optional<Bookmark> braked(const Bookmark& landed);
    // These two go on from a landing that has just been made.
    void measure_margin(Arc& arc);
    bool walks_to(const Spot& target);

    CompiledLevel compiled_;
    std::optional<DynamicState> at_rest_;  ///< The world at tick 0, if anything in it moves.
    int moment_ = 0;
    DynamicState start_;  ///< The world at the moment.
    State state_;
    Box felt_;
};

}  // namespace apsis
