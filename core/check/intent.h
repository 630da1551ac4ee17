#pragma once

#include "core/check/report.h"

namespace apsis {

/// Whether a run either works it or does not, so that an audit can hold every win to it.
bool can_be_required(const Entity& entity);

void check_intent(const Entity& entity, const Report& report);

}  // namespace apsis
