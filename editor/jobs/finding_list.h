#pragma once

#include "editor/state/audit_answer.h"

namespace apsis {

/// An audit's lists as one, in the order in which they are shown. It plays each finding's replay.
std::vector<Finding> findings_of(const CompiledLevel& compiled, const Audit& audit);

}  // namespace apsis
