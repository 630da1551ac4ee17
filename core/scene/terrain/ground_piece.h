#pragma once

#include "core/math/box_tree.h"
#include "core/math/segment.h"
#include "core/scene/rims.h"

namespace apsis {

/// In px. Pieces of ground that come this near to each other touch.
constexpr double joining_gap = 0.25;

/// The shape of one entity's ground, in the space of what it is anchored to.
class GroundPiece {
public:
    GroundPiece(const Entity& entity, const Settings& settings, const Pose& anchor);

    /// Never, for a line.
    bool contains(Vec2 point) const;
    bool is_one_way() const { return one_way_up != Vec2{}; }
    /// Whether an edge of it stops a body. Of one-way ground, only the top does.
    bool stops_at(const Segment& edge) const;
    Box bounds() const { return index_.bounds(); }
    /// Calls `visit(edge)` for each that may reach into the area.
    template <class Visit>
    void query(const Box& area, Visit&& visit) const {
        index_.query(area, [&](int i) { visit(edges_[i]); });
    }

    EntityKey key;
    std::vector<Rim> rims;  ///< Its outlines and holes. A line has two that are open, one for each of its sides.
    bool is_line = false;
    Vec2 one_way_up;
    double perimeter = 0;

private:
    std::vector<Segment> edges_;
    BoxTree index_;
};

inline std::size_t edge_count(const Rim& rim) {
    return rim.closed ? rim.points.size() : rim.points.size() - 1;
}
inline Segment edge_of(const Rim& rim, std::size_t i) {
    return {rim.points[i], rim.points[(i + 1) % rim.points.size()]};
}

/// The parts of a piece's rims that the others leave open to the air. Where edges lie flush, one piece keeps its own.
std::vector<Rim> exposed_rims(const GroundPiece& piece, std::span<const GroundPiece* const> others);

}  // namespace apsis
