#pragma once

#include <string>

#include "apsis/input.h"
#include "apsis/vec2.h"
#include "core/level/kinds/kind_list.h"

/// What moves freely in play: props and enemies.
namespace apsis {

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

using ActorKinds = KindList<Crate, Ball, Enemy>;

}  // namespace apsis
