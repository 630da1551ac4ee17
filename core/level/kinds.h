#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/base/extras.h"
#include "core/math/vec2.h"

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
    bool operator==(const Door&) const = default;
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

/// A kind that this version does not know. Its fields are kept in the entity's extras.
struct UnknownKind {
    std::string name;
    bool operator==(const UnknownKind&) const = default;
};

using Kind = std::variant<Spawn, Goal, Checkpoint, Hazard, Pickup, Well, LineWell, GravityZone, Solid, Ground, Button,
                          Door, Wire, UnknownKind>;

}  // namespace apsis
