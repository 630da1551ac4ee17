#pragma once

#include <functional>

#include "core/base/result.h"
#include "core/check/named_files.h"
#include "core/check/problem.h"
#include "core/level/level.h"

namespace apsis {

struct Art;

/// Every problem of the level, errors first. Without a probe, a picture need only exist.
Problems check_level(const Level& level, const ImageProbe& probe = {}, const files::Reader& reader = {});

/// Only those about kinds, fields, choices and types that this version does not know.
Problems unknown_parts(const Level& level);

/// The goals that lead to none of the levels of a world, whose ids are given.
Problems check_goals(const Level& level, const Names& level_ids);

/// The problems of a shared player file, sprites file, types file or art file. Their paths are absolute.
Problems check_player(const Player& player);
Problems check_sprites(const Sprites& sprites, const ImageProbe& probe = {});
Problems check_types(const TypeSet& types, const ImageProbe& probe = {});
Problems check_art(const Art& art, const ImageProbe& probe = {});

}  // namespace apsis
