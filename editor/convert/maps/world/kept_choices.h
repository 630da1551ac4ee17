#pragma once

#include "core/format/level_list.h"
#include "editor/convert/maps/meaning/choices.h"

/// An import's choices, as its world keeps them.
namespace apsis {

Extras write_choices(const ImportChoices& choices);

/// The choices, with what was kept in place of each that it names. What is new in the source keeps its guess.
Result<ImportChoices> with_kept_choices(ImportChoices choices, const KeptImport& kept);

/// What the source is to be read with, before there is anything else to choose for.
AutoTiles auto_tiles_kept_in(const KeptImport& kept);

}  // namespace apsis
