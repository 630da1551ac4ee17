#pragma once

#include "editor/cli/commands.h"
#include "editor/convert/maps/meaning/choices.h"

namespace apsis::cli {

/// Whether any flag is given that only a map has a use for.
bool has_map_flags(const ImportOptions& options);

/// The choices, with what the flags say in place of each that they name.
Result<ImportChoices> with_flags(ImportChoices choices, const ImportOptions& options);

/// Adds `scale`, `solid`, `kinds` and `roles`.
JsonObject& add_choices(JsonObject& report, const ImportChoices& choices);

}  // namespace apsis::cli
