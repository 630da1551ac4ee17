#pragma once

#include "core/level/art/art.h"
#include "core/level/level.h"

namespace apsis {

/// The shared art file that a level names.
struct ArtBase {
    std::string path;   ///< As the level names it; empty for none.
    Art art;            ///< Its paths are absolute.
    std::string error;  ///< Why it could not be read.

    bool operator==(const ArtBase&) const = default;
};

/// A level's own art, laid over a shared file's.
struct LevelArt {
    ArtBase base;
    Art own;
    Art whole;  ///< Each skin, style and so on is the level's own if it has one of that name, and else the file's.

    bool operator==(const LevelArt&) const = default;
};

/// What the level is drawn with. It is empty for a level that has no art. Its paths are for `Settings::resolve`.
const Art& art_of(const Settings& settings);
const ArtOptions& art_options_of(const Settings& settings);

const Art& own_art_of(const Settings& settings);
const ArtBase& art_base_of(const Settings& settings);

void set_art(Settings& settings, ArtBase base, Art own);

/// Whether it is a level's art that a prefab is drawn with. See `art_to_lend`.
bool has_lent_art(const Settings& settings);

}  // namespace apsis
