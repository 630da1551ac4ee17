#pragma once

#include <memory>

#include "editor/convert/maps/meaning/choices.h"

namespace apsis {

/// All that decides what an import makes.
struct ImportOrder {
    std::string source;  ///< Absolute: a file or a folder.
    std::shared_ptr<const ForeignGame> game;
    AutoTiles read_with = AutoTiles::live;
    ImportChoices choices;
    std::string out;  ///< A project's file or a world's, which need not exist yet. Empty for one untitled level.

    bool operator==(const ImportOrder&) const = default;
    bool makes_world() const { return !out.empty(); }
};

/// Reads the source again if its auto-tiles are now to be otherwise, and carries the choices over.
Result<ImportOrder> read_as_chosen(ImportOrder order, const WorkProgress& progress);

}  // namespace apsis
