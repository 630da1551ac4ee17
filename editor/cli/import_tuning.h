#pragma once

#include "core/format/json_writer.h"
#include "editor/convert/maps/meaning/choices.h"
#include "editor/convert/maps/world/target.h"

/// `apsis import --tune`.
namespace apsis::cli {

/// Solves the levels that the choices make, as a world if there is a target, and adds to the choices a tuning with
/// which more can be beaten, if one is found. Returns the report's member `tune`.
Result<JsonObject> tune_import(const ForeignGame& game, ImportChoices& choices, const ImportTarget* target,
                               const WorkProgress& progress);

}  // namespace apsis::cli
