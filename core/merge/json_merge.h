#pragma once

#include "core/base/result.h"
#include "core/merge/place.h"
#include "core/merge/versions.h"

namespace apsis {

/// Merges three versions of one value, part by part. They are canonical, so those that differ as text differ in
/// meaning. The result is JSON but is not canonical, and is empty if the value is to be absent.
std::string merge_json(const JsonPlace& place, const Versions& versions, Merging& merging);

/// Names a conflict over the value as a whole, and returns the winner's.
std::string settle_conflict(const JsonPlace& place, const Versions& versions, Merging& merging);

/// Names the conflict of changes that merge part by part, but give what the value's reader refuses.
void report_misfit(const JsonPlace& place, const Error& refusal, Merging& merging);

}  // namespace apsis
