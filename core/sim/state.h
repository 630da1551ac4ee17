#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/sim/input.h"
#include "core/sim/walker/walker.h"

namespace apsis {

/// The jump that is under way.
struct JumpState {
    bool active = false;
    JumpMode mode = JumpMode::curve;
    int ticks = 0;
    bool released = false;  ///< The button was let go.
    double scale = 1;       ///< Of what is left of the curve.
    double risen = 0;       ///< The curve's value so far.
    double lift = 0;        ///< The support's upward speed, which a curve adds to its own.
};

struct PlayerState : Walker {
    JumpState jump;
    int coyote_ticks = 0;  ///< For how many more ticks in the air a jump would still start.
    int buffer_ticks = 0;  ///< For how many more ticks a press would still count.
    int slide_ticks = 0;   ///< Left of a landing slide.
};

/// A button or a door.
struct SliderState {
    Vec2 offset;  ///< From where the level puts it.
    Vec2 velocity;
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

/// All that changes but the player. Each list runs beside one of the World's.
struct Things {
    std::vector<SliderState> sliders;
    std::vector<SwitchState> switches;
    std::vector<WireState> wires;
    std::vector<Pulse> pulses;
    std::vector<bool> sliders_on;
    SourcesOff sources_off;
    std::vector<bool> taken;  ///< Beside the landmarks: the pickups that are gone.
    int pickups_left = 0;
};

enum class EventType { jumped, landed, died, won, checkpoint, collected, pressed, released };

std::string_view name_of(EventType type);

struct Event {
    EventType type = EventType::jumped;
    const Entity* entity = nullptr;  ///< What it concerns, if anything. It lasts as long as the World.
};

/// One moment of a run. Copy it freely: stepping a copy gives the same run as stepping the original.
struct State {
    int tick = 0;
    PlayerState player;
    Things things;
    Input last_input;
    int deaths = 0;
    bool won = false;
    int checkpoint = -1;                          ///< A place in the World's landmarks.
    std::shared_ptr<const Things> at_checkpoint;  ///< What a death restores, if the level resets.
    std::vector<Event> events;                    ///< Of the last tick.
};

}  // namespace apsis
