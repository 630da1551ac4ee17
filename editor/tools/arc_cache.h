#pragma once

#include "core/check/named_files.h"
#include "editor/tools/pin_tracing.h"

namespace apsis {

struct TracedArc {
    Takeoff takeoff;
    Arc arc;
};

/// All that is shown from one place.
struct ArcFan {
    PlayerState player;  ///< As it stands there.
    Player tuning;
    /// The plain jumps both ways, and then the chains that do better than those.
    std::vector<TracedArc> arcs;
    std::shared_ptr<const PointLists> envelope;  ///< Null if the player has no moves to chain.
};

/// The arcs of a level at a moment, kept until either changes. What each costs does not grow with the level.
class ArcCache {
public:
    /// The level must have no errors.
    void follow(const Level& level);
    void set_moment(int tick, Forecast::Wires wires);
    /// Whether the level differs from the one that it follows only by entities or a tuning that have no errors of their
    /// own. That is all that a drag changes, and unlike a check of the whole level, it costs only what has changed.
    bool is_sound_edit(const Level& level);

    LocalTracer& tracer() { return tracer_; }
    /// Where the player would stand on the surface nearest to a point.
    std::optional<Vec2> standing_place(Vec2 near, double reach, bool powered = false);
    /// The ground that it would stand on.
    std::optional<Spot> ground_near(Vec2 near, double reach);
    /// From a standing place. `powered` gives the player the level's power-ups first.
    const ArcFan& fan_from(Vec2 place, bool powered);
    /// Nothing if the player would not be standing there.
    std::optional<PinnedArc> pin_of(const Takeoff& takeoff, bool powered);
    std::optional<Spot> landing_of(const Takeoff& takeoff, bool powered);
    /// One for each pin.
    const std::vector<TracedPin>& traced(const Pins& pins);

private:
    void forget_arcs();

    LocalTracer tracer_;
    NamedFiles files_;
    ArcFan fan_;
    std::optional<std::pair<Vec2, bool>> fan_is_for_;
    std::vector<TracedPin> traced_;
    std::optional<Pins> traced_is_for_;
};

}  // namespace apsis
