#pragma once

#include "core/base/file_reader.h"
#include "editor/convert/maps/building/draft.h"

/// The last steps that a level alone and a level of a world share.
namespace apsis {

/// For an entity that gets no type: lists as `a.0`, points as `a.x` and `a.y`, and its tags and type as properties.
void flatten_properties(Entity& entity, const ThingOrigin& origin);

/// The art, with the level's own sky.
Art with_background(Art art, const std::string& background);

/// For a level that is back from Tiled with its own art: adds what was brought into it there.
void add_lacking_art(Settings& settings, const Art& imported);

/// Its errors, and the pictures and files that it lacks, as sentences.
Names faults_of_import(const Level& level, const files::Reader& reader = {});

}  // namespace apsis
