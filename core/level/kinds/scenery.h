#pragma once

#include <optional>
#include <string>

#include "apsis/vec2.h"
#include "core/level/kinds/kind_list.h"
#include "core/level/rect.h"

/// What nothing collides with: rooms, art, and markers for the game.
namespace apsis {

struct Room {
    Vec2 size{960, 540};
    bool operator==(const Room&) const = default;
};

/// Rooms that overlap by less than this many px count as only touching.
constexpr double room_overlap_tolerance = 0.25;

/// Which of the camera's ways a zone holds at its own middle.
enum class CameraPin { none, across, height, both };

struct CameraZone {
    Vec2 size{640, 360};
    double zoom = 1;
    CameraPin pin = CameraPin::none;
    bool operator==(const CameraZone&) const = default;
};

struct Sign {
    std::string text;
    double text_size = 24;
    bool operator==(const Sign&) const = default;
};

struct Decor {
    std::string image;
    std::optional<Rect> region;
    std::optional<Vec2> size;
    bool flip_x = false;
    bool flip_y = false;
    double opacity = 1;
    std::string animation;
    bool operator==(const Decor&) const = default;
};

struct Marker {
    std::string type;
    Vec2 size;
    Points points;
    bool operator==(const Marker&) const = default;
};

using SceneryKinds = KindList<Room, Sign, Decor, Marker, CameraZone>;

}  // namespace apsis
