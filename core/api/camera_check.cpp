#include "core/api/camera_check.h"

namespace apsis {

Outcome check_camera(const Camera& camera) {
    constexpr Box sizes{{1, 1}, {32'768, 32'768}};
    constexpr double furthest = 1e12;  // px. A player may fall far out of a level, but never so far.
    constexpr double turn_rounding = 1e-3;
    if (!sizes.contains(camera.size)) return {"The camera's size must be from 1 to 32,768 px a side."};
    const bool zoom_is_good = camera.zoom >= Camera::least_zoom && camera.zoom <= Camera::most_zoom;
    if (!zoom_is_good) return {"The camera's zoom must be from 0.001 to 32."};
    if (!Box::around({}, furthest).contains(camera.centre))
        return {"The camera's centre is not finite, or is over a million million px from the origin."};
    const bool turn_is_good = std::abs(length(camera.turn) - 1) <= turn_rounding;
    if (!turn_is_good) return {"The camera's turn must be a unit vector."};
    return {};
}

}  // namespace apsis
