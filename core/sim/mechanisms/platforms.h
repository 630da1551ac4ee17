#pragma once

#include "core/sim/state.h"

namespace apsis {

/// Where a platform has got to after some more seconds. The editor's preview uses it too.
Progress advanced(Progress progress, const Points& route, const Platform& platform, double seconds);

/// The same from its start, for any time at once.
Progress progress_after(const Points& route, const Platform& platform, double seconds);

Vec2 offset_at(const Progress& progress, const Points& route);

}  // namespace apsis
