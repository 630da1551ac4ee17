#pragma once

#include <vector>

#include <optional>
#include "core/level/level.h"
#include "core/math/box_tree.h"
#include "core/sim/terrain/edge.h"

namespace apsis {

/// Ground that keeps its shape, as indexed edges. Pieces are not merged: a walker keeps the rest gap from the
/// ground, and so never meets the buried sides of pieces that abut.
class Terrain {
public:
    Terrain() = default;
    explicit Terrain(const Level& level) : Terrain(level.entities().of(terrain_kinds), level.settings()) {}
    /// Of those of the entities that are ground.
    Terrain(std::span<const Entity* const> entities, const Settings& settings);
    explicit Terrain(std::vector<Edge> edges);

    /// Calls `visit(edge)` for each edge whose bounds overlap `area`.
    template <class Visit>
    void query(const Box& area, Visit&& visit) const {
        index_.query(area, [&](int edge) { visit(edges_[edge]); });
    }

    /// The same while a frame has shifted it. The area and the edges are where the shift has them.
    template <class Visit>
    void query(const Shift& shift, const Box& area, Visit&& visit) const {
        index_.query(shift.unmoved(area), [&](int edge) { visit(edges_[edge].shifted(shift)); });
    }

    Box bounds() const { return index_.bounds(); }

    /// Whether the point is inside ground that is solid from every side.
    bool contains(Vec2 point) const { return material_at(point).has_value(); }
    /// If it is, the material of the nearest side above it.
    std::optional<MaterialIndex> material_at(Vec2 point) const;

private:
    SharedList<Edge> edges_;
    BoxTree index_;
};

}  // namespace apsis
