#pragma once

#include <variant>

#include "core/base/files.h"
#include "core/play/play.h"
#include "editor/convert/pictures/trace.h"

namespace apsis {

/// The pointer works the tool in hand on the level.
struct EditMode {};

/// The next click in the view asks whether the player can get there.
struct AskPlaceMode {};

struct PlayMode {
    Play run;
};

/// The sprite in hand is edited, with the canvas and tools of its own. Its space is the sprite's pixels.
struct WorkshopMode {
    Camera camera;
    bool wants_framing = true;
    std::array<std::string, 2> neighbours;  ///< The sprites shown to its left and right; if empty, itself.
    TraceOptions trace;
    bool picks_background = false;  ///< The next click takes the background's colour.
    std::optional<Image> picture;
    std::string picture_path;
    files::Stamp picture_stamp{};
};

/// What the view shows, and what the pointer does in it.
using Mode = std::variant<EditMode, AskPlaceMode, PlayMode, WorkshopMode>;

}  // namespace apsis
