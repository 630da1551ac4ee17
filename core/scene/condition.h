#pragma once

#include <optional>

#include "apsis/box.h"

namespace apsis {

/// What play has done to an entity. The default is how it looks in the editor.
struct Condition {
    Vec2 offset;               ///< Of a button, a door or a platform.
    bool lit = false;          ///< A button or door that is on, the checkpoint that counts, or an angry enemy.
    bool dimmed = false;       ///< What a wire has switched off, or a goal that waits for pickups.
    bool gone = false;         ///< What is taken or dead, or is seen only in the editor.
    double seconds = 0;        ///< For what bobs and waves.
    std::optional<Pose> pose;  ///< Of a prop or an enemy.
    double facing = 1;
    Box area{{-Box::endless, -Box::endless}, {Box::endless, Box::endless}};  ///< Tiles outside it are left out.
};

}  // namespace apsis
