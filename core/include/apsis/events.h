#pragma once

#include <string_view>

#include "apsis/vec2.h"

namespace apsis {

/// Something that happened in a tick. docs/runtime/events.md says what each member means for each type.
struct EventDetail {
    /// Those of EventView, and "touched", "shot", "hurt", "entered", "left", "opening", "opened", "closing", "closed"
    /// and "gravity_changed". Later versions may add more.
    std::string_view type;
    // Ids, each empty for none.
    std::string_view entity;  ///< What it concerns: what was touched, hurt or entered.
    std::string_view walker;  ///< Which of the game's own walkers did it. Empty if the player did, or nobody.
    std::string_view prop;    ///< What a pad acted on, if not a walker.
    Vec2 position;
    Vec2 normal;          ///< A unit vector, or zero. For a touch it points from what was touched toward the walker.
    double strength = 0;  ///< For most types a speed, in px/s.
};

}  // namespace apsis
