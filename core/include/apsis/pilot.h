#pragma once

#include "apsis/camera.h"
#include "apsis/simulation.h"

namespace apsis {

/// Plays a simulation in real time, with the editor's controls and camera. A game that has its own needs only
/// `Simulation`.
class Pilot {
public:
    /// `view` is the size of the game's view, in screen px.
    explicit Pilot(Vec2 view, double wanted_zoom = 1);
    Pilot(Pilot&& other) noexcept;
    Pilot& operator=(Pilot&& other) noexcept;
    ~Pilot();

    /// Call whenever the controls change. A tap that falls between two ticks still counts for one.
    void control(const Simulation& simulation, Controls controls);
    /// The mouse, in the view's px. It aims once it has moved.
    void point(Vec2 screen, bool firing);

    /// Runs the ticks that fit into some real time, of 0.1 s at most, and eases the camera after the player. Returns
    /// the events of all those ticks.
    std::vector<EventView> advance(Simulation& simulation, double seconds);
    /// The same a tick at a time, for a game that acts between ticks: give it the frame's time, and then call `step`
    /// until that returns false, which is when it eases the camera.
    void give_time(double seconds);
    bool step(Simulation& simulation);
    /// Puts the camera on the player at once, as after a restart.
    void settle(const Simulation& simulation);

    /// The backdrop, the level, its wires, the player and its aim, as the camera sees them.
    Scene draw(const Simulation& simulation) const;
    /// The same in parts that say what they show. It fails if `camera` has been made one that is not valid.
    Loaded<Drawing> draw_parts(const Simulation& simulation) const;
    /// Where those draw an entity or `the_player`, which is between the last two ticks. A game's own sprite that is put
    /// there moves as smoothly as the rest.
    Loaded<Pose> drawn_pose(const Simulation& simulation, std::string_view id) const;

    Camera camera;              ///< Keep its `size` up to date.
    double zoom;                ///< The camera's, unless a zone changes it, or a room is too small for it.
    bool camera_turns = false;  ///< Keeps the player upright on screen, and not the level.

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace apsis
