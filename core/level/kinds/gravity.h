#pragma once

#include <optional>
#include <string>

#include "apsis/vec2.h"
#include "core/base/extras.h"
#include "core/level/kinds/kind_list.h"
#include "core/level/surface.h"

/// The sources of gravity.
namespace apsis {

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
    Surface surface;
    std::string style;
    bool ring = true;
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
    Surface surface;
    std::string style;
    bool operator==(const LineWell&) const = default;
};

struct GravityZone {
    Vec2 size{256, 256};
    Vec2 gravity{0, -1500};
    int priority = 1;
    bool operator==(const GravityZone&) const = default;
};

using GravityKinds = KindList<Well, LineWell, GravityZone>;

}  // namespace apsis
