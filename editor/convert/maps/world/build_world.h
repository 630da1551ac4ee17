#pragma once

#include "editor/convert/maps/meaning/joining.h"
#include "editor/convert/maps/world/target.h"

/// A game as a world: `import_target`, `read_game`, `guess_choices` and `with_kept_choices`, then `build_world`, and
/// then `save_world`.
namespace apsis {

/// A file as the source alone would have it.
struct BuiltFile {
    ImportedFile file;  ///< Its path is absolute.
    std::string text;
};

struct ImportedLevel {
    std::string id;  ///< In the world.
    std::string path;
    Level level;  ///< It plays as it is, with the shared files that are yet to be written.
    MapPlaces maps;
    Names warnings;
    Vec2 origin;  ///< The place among the game's maps that is its 0, 0.
};

struct ImportedWorld {
    std::vector<ImportedLevel> levels;
    std::vector<BuiltFile> files;  ///< The shared ones, and then the levels.
    Names dropped;
    Names sources;         ///< The files that it is made from.
    files::Reader reader;  ///< It has the shared files as the levels read them.

    /// Each once, after the names of the levels that it is about, unless that is all of them.
    Names warnings() const;
};

/// It writes nothing. It fails if a level would pass a limit of the format.
Result<ImportedWorld> build_world(const ForeignGame& game, const ImportChoices& choices, const ImportTarget& target,
                                  const WorkProgress& progress = {});

}  // namespace apsis
