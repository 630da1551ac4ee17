#include "core/sim/terrain/edge.h"

namespace apsis {

bool overlaps(const Capsule& capsule, const TurnedBox& box) {
    if (box.contains(capsule.centre)) return true;
    const auto corners = box.corners();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (contact_between(capsule, {{corners[i], corners[(i + 1) % corners.size()]}}).gap < 0) return true;
    }
    return false;
}

}  // namespace apsis
