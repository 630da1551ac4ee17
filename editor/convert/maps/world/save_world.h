#pragma once

#include "editor/convert/maps/world/build_world.h"

namespace apsis {

struct SavedImport {
    Names changed;  ///< The absolute paths of the levels and shared files that were written.
    /// A sentence for each thing that was changed both here and in the source, and for each level that the source no
    /// longer has.
    Names notes;
};

/// Writes the files, and keeps the choices in the world. A file that an earlier import wrote takes only what has
/// changed in the source since, and what has been changed here stands. It can be cancelled until it starts to write.
Result<SavedImport> save_world(const ImportedWorld& imported, const ImportChoices& choices, const ImportTarget& target,
                               const WorkProgress& progress = {});

}  // namespace apsis
