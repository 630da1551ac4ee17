#pragma once

#include <functional>

#include "core/base/result.h"
#include "core/check/problem.h"
#include "core/level/level.h"

namespace apsis {

/// Says why the picture at an absolute path cannot be used. The core itself decodes none. It is asked about every
/// picture that is named, missing ones too.
using ImageProbe = std::function<Result<>(const std::string& path)>;

/// Every problem of the level, errors first. Without a probe, a picture need only exist.
Problems check_level(const Level& level, const ImageProbe& probe = {});

/// The goals that lead to none of the levels of a world, whose ids are given.
Problems check_goals(const Level& level, const Names& level_ids);

/// The problems of a shared player file, or of a shared sprites file.
Problems check_player(const Player& player);
Problems check_sprites(const Sprites& sprites, const ImageProbe& probe = {});

}  // namespace apsis
