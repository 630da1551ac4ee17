#pragma once

#include <map>

#include "core/api/level_source.h"
#include "core/level/level.h"
#include "core/scene/pictures_on_disk.h"

namespace apsis {

using FileVersions = std::map<std::string, SeenVersion>;

/// The files that a level was read from, and the pictures that it names.
struct LevelFiles {
    LevelSource source;
    FileVersions versions;  ///< Of those that were missing too, since they may come.
    /// They are read ahead, so that drawing never calls the game's reader: some languages cannot be called back there.
    KnownPictures pictures;

    /// Whether a picture is not as it was among the earlier files.
    bool has_other_pictures_than(const LevelFiles& earlier) const;
};

/// Reads the level from the files' source, and refuses one with errors. Either way, it notes what it has read.
Result<Level> read_sound_level(LevelFiles& files);

/// With the files of any prefabs that the level has gained, as by a spawn. If it has gained none, they are the same.
std::shared_ptr<const LevelFiles> with_files_of_prefabs(std::shared_ptr<const LevelFiles> files, const Level& level);

/// For a stage that shows the level.
PicturesOnDisk pictures_among(const std::shared_ptr<const LevelFiles>& files);

}  // namespace apsis
