#pragma once

#include "editor/commands/verdict_text.h"
#include "editor/document/document.h"
#include "editor/state/findings.h"

/// What is known of the world's levels, in words.
namespace apsis {

VerdictText verdict_of(const ReviewedLevel& level);

/// Zero if it is not known.
int rating_of(const ReviewedLevel& level);

/// The warnings for the other levels that share the document's tuning: those that a change of it has left with no
/// route, and those whose replays do not win.
ReplayFailures broken_by_tuning_of(const Document& document, const WorldReview& review);

}  // namespace apsis
