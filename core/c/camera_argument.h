#pragma once

#include "core/c/checks.h"
#include "core/c/flat.h"

namespace apsis::c {

/// Checks the argument `camera`.
inline Camera read_camera(const apsis_camera* camera) {
    constexpr double furthest = 1e12;  // px, as in C++.
    check_not_null(camera, "camera");
    check_view(unflat(camera->size), camera->zoom);
    check_finite(unflat(camera->centre), "camera->centre");
    check_finite(camera->angle, "camera->angle");
    if (!Box::around({}, furthest).contains(unflat(camera->centre)))
        refuse("camera->centre", "is over a million million px from the origin");
    return {unflat(camera->centre), camera->zoom, direction(camera->angle), unflat(camera->size)};
}

}  // namespace apsis::c
