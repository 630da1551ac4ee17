#pragma once

#include <span>
#include <unordered_map>

#include "core/solver/rehearsal.h"

/// An edit leaves the player a little off its route, so the inputs that follow cannot simply be played on. A map of the
/// route says where a run that has left it can join it again.
namespace apsis {

/// Where a player stands, as at rest on whatever carries it.
struct Foothold {
    FrameIndex frame = no_frame;
    SliderIndex platform = fixed_ground;
    Vec2 place;

    bool shares_carrier(const Foothold& other) const { return frame == other.frame && platform == other.platform; }
    /// Where that is in a state.
    Vec2 now(const State& state) const;
};

Foothold foothold_of(const CompiledLevel& compiled, const State& state);

/// A moment of a route on the ground: where it lands, takes off or changes its input, and now and then on a walk. Its
/// leg is the route from there to the next.
struct Waypoint {
    int tick = 0;
    Foothold footing;
    double speed = 0;  ///< Toward the player's right hand.
    int deaths = 0;
    int gains = 0;              ///< How many keys, power-ups and needed pickups it has.
    int errands = 0;            ///< In how many ticks so far it has worked a switch, a prop or a gun.
    std::uint64_t setting = 0;  ///< A key for what those have led to.
    int presses = 0;            ///< The jumps and dashes in its leg.
    bool flies = false;         ///< Its leg leaves the ground.
    bool climbs = false;        ///< Its leg holds a ladder.
    bool waits = false;         ///< Its leg only stands still.
};

class RouteMap {
public:
    /// In px. A player who is so near to a waypoint is at it.
    static constexpr double reach = 12;

    /// Of a route that meets the quest, from a tick on. That tick and the route's end are waypoints too, though they
    /// may be in the air.
    RouteMap(const RouteWork& work, const Replay& route, int first_tick);

    const Waypoint& operator[](int index) const { return waypoints_[static_cast<std::size_t>(index)]; }
    /// The waypoint at the route's end.
    int last() const { return static_cast<int>(waypoints_.size()) - 1; }
    /// The first that is no earlier than a tick.
    int first_from(int tick) const;
    /// The last that is no later than a tick.
    int last_up_to(int tick) const { return std::max(first_from(tick + 1) - 1, 0); }
    /// The route's inputs, with each button down only from the tick at which it acts. So a leg stands by itself.
    std::span<const Input> leg(int index) const;
    /// Whether its leg is a wait, and no mere part of how the route steers.
    bool is_long_wait(int index) const;

    /// The waypoints from `first` on that a player on the ground is at, in order.
    std::vector<int> near(const Foothold& footing, int first) const;
    /// Whether a state has all that the route has picked up by a waypoint, and has died no more often.
    bool has_gains_of(const State& state, int index) const;
    /// Whether its switches, props and enemies are as the route has them there.
    bool has_setting_of(const State& state, int index) const;

private:
    Waypoint waypoint_at(const State& state, int errands) const;
    void add(const Waypoint& waypoint, bool is_on_ground);

    const CompiledLevel& compiled_;
    bool may_die_;
    RouteInputs inputs_;
    std::vector<Waypoint> waypoints_;
    std::unordered_map<std::uint64_t, std::vector<int>> in_cell_;
};

/// Whether it has a mover or a platform.
bool has_moving_parts(const CompiledLevel& compiled);
/// Whether anything in the level goes by the clock, so that it matters when the player comes.
bool keeps_time(const CompiledLevel& compiled);

}  // namespace apsis
