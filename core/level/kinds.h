#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "apsis/input.h"
#include "apsis/vec2.h"
#include "core/level/tile_map.h"

/// What an entity can be. The initialisers are the file format's defaults, which files leave out: changing one needs a
/// migration. Units and meanings are in the field tables (kind_fields.cpp).
namespace apsis {

using Names = std::vector<std::string>;

struct Spawn {
    Vec2 velocity;
    bool operator==(const Spawn&) const = default;
};

struct Goal {
    Vec2 size{48, 48};
    bool needs_pickups = false;
    std::string next;
    bool operator==(const Goal&) const = default;
};

struct Checkpoint {
    Vec2 size{48, 48};
    bool operator==(const Checkpoint&) const = default;
};

struct Hazard {
    Vec2 size{48, 48};
    bool operator==(const Hazard&) const = default;
};

struct Pickup {
    double radius = 10;
    bool operator==(const Pickup&) const = default;
};

enum class Falloff { inverse_square, none };

/// What wells and line wells share.
struct Pull {
    double strength = 1500;
    double radius = 100;
    Falloff falloff = Falloff::inverse_square;
    std::optional<double> range;
    int priority = 0;
    bool solid = false;
    bool operator==(const Pull&) const = default;
};

struct Well {
    Pull pull;
    std::string image;
    bool operator==(const Well&) const = default;
};

struct Wave {
    double amplitude = 24;
    double periods = 2;
    Extras extras;
    bool operator==(const Wave&) const = default;
};

struct LineWell {
    Pull pull{.radius = 24};
    Vec2 left_checker{-200, 0};
    Vec2 right_checker{200, 0};
    Points points;
    std::optional<Wave> wave;
    bool operator==(const LineWell&) const = default;
};

struct GravityZone {
    Vec2 size{256, 256};
    Vec2 gravity{0, -1500};
    int priority = 1;
    bool operator==(const GravityZone&) const = default;
};

struct Solid {
    Points points;
    PointLists holes;
    bool smooth = false;
    bool one_way = false;
    bool unseen = false;
    std::string image;

    bool operator==(const Solid&) const = default;
};

struct Ground {
    std::string sprite;
    bool flip_x = false;
    Vec2 scale{1, 1};
    bool operator==(const Ground&) const = default;
};

enum class SwitchMode { hold, toggle, once, timed };

struct Button {
    Vec2 size{48, 6};
    double travel = 5;
    double min_mass = 0.5;
    SwitchMode mode = SwitchMode::hold;
    double time = 3;
    bool operator==(const Button&) const = default;
};

struct Door {
    Vec2 size{16, 96};
    Vec2 slide{0, -96};
    double speed = 160;
    std::string image;
    bool operator==(const Door&) const = default;

    /// Laid flat, it is a ledge that retracts.
    bool is_ledge() const { return size.x > size.y; }
};

enum class Logic { any, all };

struct Wire {
    Names from;
    Names to;
    Logic logic = Logic::any;
    bool invert = false;
    double delay = 0;
    bool operator==(const Wire&) const = default;
};

struct Trigger {
    Vec2 size{96, 96};
    SwitchMode mode = SwitchMode::hold;
    double time = 3;
    bool operator==(const Trigger&) const = default;
};

enum class PathMode { ping_pong, loop };

struct Platform {
    Vec2 size{96, 16};
    Points path;
    double speed = 80;
    PathMode mode = PathMode::ping_pong;
    double wait = 0;
    bool one_way = false;
    std::string image;
    bool operator==(const Platform&) const = default;
};

/// What crates and balls share.
struct Prop {
    double mass = 1;
    double friction = 0.6;
    double bounce = 0;
    Vec2 velocity;
    bool grabbable = true;
    std::string image;
    bool operator==(const Prop&) const = default;
};

struct Crate {
    Vec2 size{32, 32};
    Prop prop;
    bool operator==(const Crate&) const = default;
};

struct Ball {
    double radius = 14;
    Prop prop;
    bool operator==(const Ball&) const = default;
};

enum class PadMode { bounce, launch, teleport };

struct Pad {
    Vec2 size{48, 8};
    PadMode mode = PadMode::bounce;
    double speed = 900;
    std::string target;
    bool operator==(const Pad&) const = default;
};

struct Enemy {
    double radius = 12;
    double speed = 60;
    double direction = 1;
    bool turn_at_ledges = true;
    Gun weak_to = Gun::red;
    double angry_speed = 150;
    double angry_time = 3;
    bool operator==(const Enemy&) const = default;
};

struct Room {
    Vec2 size{960, 540};
    bool operator==(const Room&) const = default;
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
    bool operator==(const Decor&) const = default;
};

struct Tiles {
    Vec2 cell{32, 32};
    bool solid = false;
    double opacity = 1;
    std::string image;
    Vec2 tile{32, 32};
    int margin = 0;
    int spacing = 0;
    TileMap map;

    bool operator==(const Tiles&) const = default;

    /// Empty for a face that is only a colour.
    const std::string& image_of(const TileFace& face) const {
        return face.image.empty() && face.region ? image : face.image;
    }
};

struct Marker {
    std::string type;
    Vec2 size;
    Points points;
    bool operator==(const Marker&) const = default;
};

/// A kind that this version does not know. Its fields are kept in the entity's extras.
struct UnknownKind {
    std::string name;
    bool operator==(const UnknownKind&) const = default;
};

using Kind =
    std::variant<Spawn, Goal, Checkpoint, Hazard, Pickup, Well, LineWell, GravityZone, Solid, Ground, Button, Door,
                 Wire, Trigger, Platform, Crate, Ball, Pad, Enemy, Room, Sign, Decor, Tiles, Marker, UnknownKind>;

}  // namespace apsis
