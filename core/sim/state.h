#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "apsis/input.h"
#include "core/sim/motion/frames.h"
#include "core/sim/tuning.h"

namespace apsis {

/// The jump that is under way.
struct JumpState {
    bool active = false;
    JumpMode mode = JumpMode::curve;
    int ticks = 0;
    bool released = false;      ///< The button was let go.
    double scale = 1;           ///< Of what is left of the curve.
    double risen = 0;           ///< The curve's value so far.
    double lift = 0;            ///< The support's upward speed, which a curve adds to its own.
    std::optional<int> cut_at;  ///< The ticks that it had lasted when a release cut its curve short.
};

/// The wall that the player is beside, or has just left.
struct WallState {
    int side = 0;  ///< +1 if it is at the player's right hand.
    bool touching = false;
    int ticks_left = 0;  ///< For how many more ticks a jump from it would still start.
    int lock_ticks = 0;  ///< For how many more ticks steering is ignored, after such a jump.

    bool operator==(const WallState&) const = default;
};

struct DashState {
    int ticks_left = 0;
    Vec2 way;  ///< A unit vector in the player's own frame: x toward its right hand, and y up.
    int cooldown_ticks = 0;
    int buffer_ticks = 0;
    int used_in_air = 0;

    bool operator==(const DashState&) const = default;
    bool active() const { return ticks_left > 0; }
};

enum class LadderHold { none, held, jumped_off };

/// The time that a player who has come back after dying is given to act.
struct Grace {
    int ticks_left = 0;
    Vec2 place;                   ///< Where it came back.
    bool covers_hazards = false;  ///< It came back in a hazard, or right above one.

    bool active() const { return ticks_left > 0; }
};

struct PlayerState : Walker {
    JumpState jump;
    int coyote_ticks = 0;  ///< For how many more ticks in the air a jump would still start.
    int buffer_ticks = 0;  ///< For how many more ticks a press would still count.
    int room = -1;         ///< A place in the CompiledLevel's rooms.
    int slide_ticks = 0;   ///< Left of a landing slide.
    Grace grace;
    double facing = 1;  ///< +1 toward its right hand: the way that it last steered.
    int air_jumps_used = 0;
    WallState wall;
    DashState dash;
    LadderHold ladder = LadderHold::none;
    bool swimming = false;  ///< Its centre was in water as the tick began.

    bool on_ladder() const { return ladder == LadderHold::held; }
    /// Whether ground, a ladder or water bears it.
    bool is_held_up() const { return grounded() || on_ladder() || swimming; }
    /// Whether a jump or a dash now would count as one from the ground.
    bool has_footing() const { return (is_held_up() && !jump.active) || coyote_ticks > 0; }
};

/// A solid or a platform that crumbles.
struct LedgeState {
    enum class Phase { whole, cracked, gone };

    Phase phase = Phase::whole;
    int ticks_left = 0;  ///< Until it goes, or until it may come back.
};

/// How far a platform has got.
struct Progress {
    std::size_t leg = 0;  ///< From this point of its route to the next.
    double along = 0;     ///< In px.
    double resting = 0;   ///< Seconds that it has still to wait.
};

/// A button, a door or a platform.
struct SliderState {
    Vec2 offset;  ///< From where the level puts it. Both are as at rest, however its frame has turned.
    Vec2 velocity;
    Progress progress;
};

struct PropState {
    /// The player meets only a `free` prop. One that is dropped must touch something else, and then come clear of the
    /// player.
    enum class Grip { free, held, dropped, clearing, lost };

    Vec2 position;
    double angle = 0;  ///< In radians.
    Vec2 turn{1, 0};   ///< The same, as a unit vector.
    Vec2 velocity;     ///< Against its frame, as is the next.
    double spin = 0;   ///< In radians a second.
    Vec2 pull;         ///< The gravity on it.
    bool awake = true;
    Grip grip = Grip::free;
    int still_ticks = 0;          ///< For how long it has hardly moved.
    FrameIndex frame = no_frame;  ///< The one that carries it.
    bool is_borne = false;        ///< Ground or another prop bears it. This is known only in a level that has frames.

    /// It has left the bounds, or been crushed.
    void lose() { *this = {.position = position, .angle = angle, .turn = turn, .awake = false, .grip = Grip::lost}; }
};

struct EnemyState : Walker {
    double sense = 1;  ///< +1 toward its right hand.
    int angry_ticks = 0;
    bool dead = false;
    int room = -1;
};

struct Shot {
    Vec2 position;
    Vec2 velocity;
    Gun gun = Gun::red;
    int age = 0;  ///< In ticks.
};

struct SwitchState {
    bool pressed = false;
    bool on = false;
    int ticks_left = 0;  ///< Of a timed one.
};

struct WireState {
    bool input = false;  ///< After logic and invert, and before the delay.
    bool on = false;
};

/// A change that is on its way along a wire with a delay.
struct Pulse {
    int wire = 0;
    int ticks_left = 0;
};

struct Orders;

/// All that changes but the player. Each list runs beside one of the CompiledLevel's.
struct DynamicState {
    std::shared_ptr<const Orders> orders;  ///< Null until a game gives one.
    std::vector<SliderState> sliders;
    std::vector<SwitchState> switches;
    std::vector<WireState> wires;
    std::vector<Pulse> pulses;
    std::vector<bool> sliders_on;  ///< A door that is to open, or a platform that runs.
    SourcesOff sources_off;
    std::vector<bool> pads_off;
    std::vector<PropState> props;
    PropIndex held = no_prop;
    std::vector<EnemyState> enemies;
    std::vector<Shot> shots;
    std::vector<bool> taken;  ///< Beside the landmarks: the pickups that are gone.
    int pickups_left = 0;
    std::vector<LedgeState> ledges;
    std::shared_ptr<const GrantedTuning> granted;  ///< Null until a power-up is taken, or the game tunes it.
    int clock = 0;  ///< The ticks for which movers that no wire drives have run. It needs a frame to run.
    std::vector<int> mover_clocks;  ///< The same for each switched mover.
    std::vector<bool> movers_on;
    Frames frames;
};

enum class EventType {
    jumped,
    landed,
    died,
    won,
    checkpoint,
    collected,
    pressed,
    released,
    bounced,
    teleported,
    grabbed,
    dropped,
    fired,
    angered,
    killed,
    dashed,
    wall_jumped,
    crumbled,
    // These need a game's commands.
    touched,
    shot,
    hurt
};

std::string_view name_of(EventType type);

struct Event {
    EventType type = EventType::jumped;
    const Entity* entity = nullptr;  ///< What it concerns, if anything. It lasts as long as the CompiledLevel.
    const Entity* prop = nullptr;    ///< What a pad acted on, if not the player.
    Vec2 position;
    Vec2 normal;
    double strength = 0;
};

/// A walker of the game's own: a marker that the player's controller moves.
struct Puppet {
    const Entity* entity = nullptr;
    PlayerState player;
    SharedValue<Grants> own_tuning;
    std::shared_ptr<const GrantedTuning> tuning;  ///< Never null.
    bool works_switches = false;                  ///< It presses buttons, works triggers and cracks ledges.
    Input input;                                  ///< It holds until the game changes it.
    Input last_input;
    bool dead = false;
    int ticks_dead = 0;  ///< For its skin. It stops counting after a minute.
    // These are of the last tick.
    Vec2 from;  ///< Where its unbroken path began.
    PropIndex pushed = no_prop;
    std::vector<Event> events;

    bool acts_as_player() const { return works_switches && !dead; }
};

/// The hit points of a walker that a game has given some, or has hurt.
struct Health {
    const Entity* entity = nullptr;  ///< Null for the player.
    double most = 1;
    double left = 1;
    int safe_ticks = 0;  ///< For how many more ticks it cannot be hurt.
};

struct ChangedLevel;
struct Spares;

class RigidBodies;

/// The rigid-body engine's own world, which cannot be copied: a copy of this is empty, and is rebuilt when next needed.
struct PhysicsCache {
    PhysicsCache() = default;
    PhysicsCache(const PhysicsCache&) {}
    PhysicsCache(PhysicsCache&&) = default;
    PhysicsCache& operator=(PhysicsCache other) noexcept {
        bodies = std::move(other.bodies);
        return *this;
    }
    ~PhysicsCache() = default;

    std::shared_ptr<RigidBodies> bodies;
};

/// One moment of a run. Copy it freely: stepping a copy gives the same run as stepping the original with `resync` set
/// in its next input. With no props, that makes no difference.
struct State {
    int tick = 0;
    PlayerState player;
    DynamicState dynamic;
    Input last_input;
    int deaths = 0;
    bool won = false;
    int checkpoint = -1;                                ///< A place in the CompiledLevel's landmarks.
    std::shared_ptr<const DynamicState> at_checkpoint;  ///< What a death restores, if the level resets.
    std::vector<Event> events;                          ///< Of the last tick.
    PhysicsCache physics;

    // Only a game's commands fill these.
    std::vector<Puppet> puppets;  ///< In order of id.
    std::vector<Health> healths;
    std::vector<Event> news;  ///< Of the commands since the last tick. The next tick's events begin with them.
    std::shared_ptr<const ChangedLevel> changed;  ///< If it is set, the state is of that level. See `level_in`.
};

}  // namespace apsis
