#include "core/sim/terrain/hull.h"

namespace apsis {

Hull::Hull(const TurnedBox& box, double rounding) {
    const auto corners = TurnedBox{box.pose, box.half - Vec2{rounding, rounding}}.corners();
    for (std::size_t i = 0; i < corners.size(); ++i)
        edges_[i] = {{corners[i], corners[(i + 1) % corners.size()]}, rounding};
}

Box Hull::bounds() const {
    Box box;
    for (const Edge& edge : *this) box.add(edge.bounds());
    return box;
}

Capsule capsule_of(const Edge& edge) {
    const Vec2 along = edge.line.b - edge.line.a;
    return {edge.line.at(0.5), normalized(along, screen_up), length(along) / 2, edge.radius};
}

Hull hull_of(const Capsule& capsule) {
    return Hull(Edge{{capsule.foot(), capsule.head()}, capsule.radius});
}

Contact contact_between(const Hull& first, const Hull& second) {
    Contact nearest{Box::endless};
    for (const Edge& side : first) {
        const Capsule capsule = capsule_of(side);
        for (const Edge& edge : second) {
            const Contact contact = contact_between(capsule, edge);
            if (contact.gap < nearest.gap) nearest = contact;
        }
    }
    return nearest;
}

}  // namespace apsis
