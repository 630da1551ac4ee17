#pragma once

#include <optional>
#include <vector>

#include "apsis/box.h"

namespace apsis {

/// Testers' notes that lie close together on the screen.
struct NotePin {
    Vec2 at;                         ///< In the world.
    std::vector<std::size_t> notes;  ///< Their places in the listing.
    bool is_chosen = false;          ///< Its first note is the one that is chosen.
};

/// What the viewport shows of the playtests, beside the scene.
struct PlaytestMarks {
    std::vector<NotePin> pins;
    std::optional<std::size_t> trails_so_far;  ///< While only some have been plotted.
};

}  // namespace apsis
