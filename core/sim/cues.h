#pragma once

#include "core/level/art/skin_states.h"
#include "core/sim/compiled_level.h"

namespace apsis {

/// What the player's skin shows at a tick.
struct PlayerCue {
    SkinState state = SkinState::idle;
    double seconds = 0;  ///< How far its animation has got. Running and climbing count time by the way covered.
};

/// Where the player died.
struct DeathCue {
    int tick = 0;
    FrameIndex carrier = no_frame;
    Pose pose;  ///< Of its centre, at rest in the carrier.
    double facing = 1;
};

SkinState player_skin_state(const CompiledLevel& compiled, const State& state);
/// +1 toward its right hand. It faces a wall that it slides on.
double player_skin_facing(const CompiledLevel& compiled, const State& state);

/// When each thing in a run came into its state, so that its animation can start then. Cues watch a run from outside,
/// and no tick reads them. For a level with no skins they note nothing.
class Cues {
public:
    /// A run that is never rewound need keep only the latest.
    enum class Memory { whole_run, latest };

    Cues(const CompiledLevel& compiled, const State& start, Memory memory);

    /// Reserves all that `add` needs, if only the latest is kept. It is cheap if that has been done.
    void make_room();
    /// Call after each tick.
    void add(const CompiledLevel& compiled, const State& state);
    /// Forgets all that came after the state's tick, and goes on from that state. The level may have been edited.
    void resume(const CompiledLevel& compiled, const State& state);

    /// Each is empty if nothing was noted by that tick.
    std::optional<PlayerCue> player_at(int tick) const;
    std::optional<DeathCue> last_death_by(int tick) const;
    std::optional<int> last_change_by(const std::string& id, int tick) const;

private:
    /// What one part of the level is doing, as a number that differs from state to state.
    struct Status {
        const Entity* entity = nullptr;
        int value = 0;
    };

    struct Change {
        const Entity* entity = nullptr;
        int tick = 0;
    };

    // Each calls `visit(status)` for all of them, always in the same order.
    template <class Visit>
    static void visit_parts(const CompiledLevel& compiled, const DynamicState& dynamic, Visit visit);
    template <class Visit>
    static void visit_landmarks(const CompiledLevel& compiled, const State& state, Visit visit);

    void note_status(Status& known, const Status& now, int tick);
    /// The first that comes after that entity's at that tick.
    std::vector<Change>::const_iterator change_after(const std::string& id, int tick) const;
    void note_player(const CompiledLevel& compiled, const State& state);
    template <class Cue>
    void remember(std::vector<Cue>& list, const Cue& cue) const;

    Memory memory_;
    bool is_watching_ = false;
    int last_tick_ = 0;
    std::vector<PlayerCue> player_;  ///< For each tick, up to the last.
    std::vector<DeathCue> deaths_;
    std::vector<Change> changes_;  ///< In order of id, and then of tick.
    EntityList entities_;          ///< It keeps what those point to.
    DeathCue place_;               ///< Where the player was at the last tick.
    std::vector<Status> parts_;
    std::vector<Status> landmarks_;
};

}  // namespace apsis
