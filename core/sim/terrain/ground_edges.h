#pragma once

#include <vector>

#include "core/level/level.h"
#include "core/sim/terrain/edge.h"

namespace apsis {

/// A place in CompiledLevel::ledges.
using LedgeIndex = int;
constexpr LedgeIndex no_ledge = -1;

/// What is special about some ground. Ground that has nothing special has no material.
struct Material {
    const Entity* entity = nullptr;
    Surface surface;
    LedgeIndex ledge = no_ledge;
};

using Materials = std::vector<Material>;

/// Adds the material if there is anything special about it, and returns its place.
MaterialIndex add_material(Materials& materials, const Material& material);

/// Turns ground into edges.
class GroundEdges {
public:
    /// Each edge that is not plain names one of `materials`, which are added to.
    GroundEdges(const Settings& settings, Materials& materials, FrameIndex frame = no_frame)
        : settings_(settings), materials_(materials), frame_(frame) {}

    /// The entity must be ground.
    void add(const Entity& entity, LedgeIndex ledge = no_ledge);
    /// With a `one_way_up`, only the sides that face that way are added.
    void add_rings(const PointLists& rings, const Material& material, Vec2 one_way_up = {});
    void add(const Edge& edge) { edges_.push_back(edge); }

    std::vector<Edge> take() { return std::move(edges_); }

private:
    void add_well(const Entity& well, const Material& material);

    const Settings& settings_;
    Materials& materials_;
    FrameIndex frame_;
    std::vector<Edge> edges_;
};

}  // namespace apsis
