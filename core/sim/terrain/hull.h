#pragma once

#include <array>

#include "core/sim/terrain/edge.h"

namespace apsis {

/// The outline of a box or a ball, as edges.
class Hull {
public:
    /// With `rounding`, its corners are rounded by that much. Distances then stay true while it has sunk into something
    /// by less, as rigid bodies do.
    explicit Hull(const TurnedBox& box, double rounding = 0);
    explicit Hull(const Edge& edge) : edges_{edge}, count_(1) {}

    Edge* begin() { return edges_.data(); }
    Edge* end() { return edges_.data() + count_; }
    const Edge* begin() const { return edges_.data(); }
    const Edge* end() const { return edges_.data() + count_; }
    Box bounds() const;

private:
    std::array<Edge, 4> edges_;
    std::size_t count_ = 4;
};

/// In px: the rounding that covers how far rigid bodies sink into each other.
constexpr double soft_corner = 1.5;

Capsule capsule_of(const Edge& edge);
Hull hull_of(const Capsule& capsule);

/// Where two hulls are nearest. The normal points from the second to the first.
Contact contact_between(const Hull& first, const Hull& second);

}  // namespace apsis
