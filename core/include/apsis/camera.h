#pragma once

#include "apsis/box.h"

namespace apsis {

/// A view of the world. Screen points are measured from the view's top-left corner.
struct Camera {
    static constexpr double least_zoom = 0.001;
    static constexpr double most_zoom = 32;

    Vec2 centre;
    double zoom = 1;       ///< Screen px to one world px.
    Vec2 turn{1, 0};       ///< The world direction that points right on screen.
    Vec2 size{1280, 720};  ///< Of the view, in screen px.

    bool operator==(const Camera&) const = default;

    Vec2 to_screen(Vec2 world) const { return unrotated(world - centre, turn) * zoom + size / 2; }
    Vec2 to_world(Vec2 screen) const { return centre + rotated((screen - size / 2) / zoom, turn); }
    Box visible() const { return TurnedBox{{centre, turn}, size / (2 * zoom)}.bounds(); }

    void pan(Vec2 screen_move) { centre -= rotated(screen_move / zoom, turn); }
    /// Keeps the world point under `screen` where it is.
    void zoom_about(Vec2 screen, double new_zoom);
    /// Shows all of the box, with a margin, at no more than `max_zoom`.
    void frame(const Box& box, double max_zoom);

    /// Eases toward a body for some seconds. With `turning`, it also turns until the body's up is the screen's.
    /// With a room, it heads for the nearest view that lies inside that, so it slides when the room changes.
    void follow(Vec2 position, Vec2 up, bool turning, double seconds, const Box& room = {});

    /// The least zoom at which the view fits inside the room, as it is turned now.
    double zoom_within(const Box& room) const;
};

/// The unit vector `from`, turned `share` of the way to `to`.
Vec2 turned_toward(Vec2 from, Vec2 to, double share);

/// The share of the way that easing at `rate` a second covers in some seconds, at any frame rate.
inline double eased(double rate, double seconds) {
    return 1 - std::exp(-rate * seconds);
}

}  // namespace apsis
