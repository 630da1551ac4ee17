#pragma once

#include "core/audit/advice/plan.h"

namespace apsis::advising {

/// The least change leaves a way that is exact to a tick. This is a larger one of the same sort, which a person can
/// play. Nothing if the plan has several changes, is forgiving as it is, or gets no more so.
std::optional<Plan> with_room(const Plan& plan, Budget& budget);

}  // namespace apsis::advising
