#pragma once

#include "core/level/field_info.h"

namespace apsis {

/// A picture, or a part of one.
struct Cutout {
    std::string image;
    std::optional<Rect> region;
    Extras extras;

    bool operator==(const Cutout&) const = default;
    static Fields<Cutout> fields();
};

struct AnimationFrame {
    std::string image;  ///< If empty, the animation's.
    std::optional<Rect> region;
    std::optional<double> seconds;
    Extras extras;

    bool operator==(const AnimationFrame&) const = default;
    static Fields<AnimationFrame> fields();
};

enum class Repeat { loop, once, ping_pong };

/// Its frames are those that it lists; or else `count` cells of a sheet, from `region` on; or else an Aseprite file's.
struct Animation {
    static constexpr int most_frames = 4096;  ///< Of a sheet.

    std::string image;
    std::string tag;
    std::optional<Rect> region;
    int count = 1;
    std::optional<double> rate;  ///< Frames a second.
    std::optional<Repeat> repeat;
    std::vector<AnimationFrame> frames;
    Extras extras;

    bool operator==(const Animation&) const = default;
    static Fields<Animation> fields();
    static void visit_parts(auto& self, auto&& visit) { visit("frames", self.frames); }
};

}  // namespace apsis
