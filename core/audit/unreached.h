#pragma once

#include "core/audit/traps/survey.h"

namespace apsis {

/// The pickups, buttons and checkpoints that the survey has never touched, but for those that are marked as optional.
std::vector<const Entity*> untouched_things(const Guide& guide, const Survey& survey);

/// Searches for each of them, and has the survey follow each way that it finds. Returns whether it found any.
bool seek_untouched(Guide& guide, Survey& survey, Budget& budget, std::int64_t patience);

}  // namespace apsis
