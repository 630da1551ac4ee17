#pragma once

#include <algorithm>
#include <cmath>

#include "apsis/box.h"
#include "core/math/segment.h"

namespace apsis::ui {

/// Where each tick lies on the time slider.
struct TimeTrack {
    Box box;
    int span = 1;  ///< The tick at its right end.

    double x_of(int tick) const { return std::lerp(box.min.x, box.max.x, clamp01(static_cast<double>(tick) / span)); }
    int tick_at(double x) const {
        return static_cast<int>(std::lround(clamp01((x - box.min.x) / std::max(box.size().x, 1.0)) * span));
    }
};

}  // namespace apsis::ui
