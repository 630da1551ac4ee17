#pragma once

#include <optional>

#include "core/image/image.h"

namespace apsis {

/// Of 255. Glows and soft shadows are no part of a body.
constexpr int least_painted_alpha = 96;

struct GuessedFrames {
    Vec2 size;      ///< Of one.
    int count = 0;  ///< In the first row.
};

/// The frames of a sheet, told by the even, clear gaps between them. Nothing if it shows fewer than three.
std::optional<GuessedFrames> guess_frames(const Image& sheet);

}  // namespace apsis
