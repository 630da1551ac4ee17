#pragma once

#include "editor/commands/verdict_text.h"
#include "editor/state/importing.h"

/// The import dialog's verdicts, in words.
namespace apsis {

/// As "7 of 10 can be beaten".
VerdictText import_sum_text(const Importing& importing, bool solver_is_on);
/// For one of the preview's levels.
VerdictText import_level_text(const Importing& importing, std::size_t index);
/// As "Jump 131 px high, and 9 of 10 can be beaten". Empty if no tuning is on offer.
std::string import_offer_text(const Importing& importing);

}  // namespace apsis
