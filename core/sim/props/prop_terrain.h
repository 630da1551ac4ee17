#pragma once

#include <map>
#include <mutex>

#include "core/math/offset.h"
#include "core/sim/compiled_level.h"

namespace apsis {

/// The fixed ground, or one frame's at rest, as rigid bodies need it: merged, so that a crate meets no seam. It is
/// merged a cell at a time, as props come near, so a huge level costs nothing up front. Any number of threads may share
/// it.
class PropTerrain {
public:
    /// In px: quick to merge, and large enough that a prop is seldom near more than one or two.
    static constexpr double cell_size = 512;
    using CellIndex = std::pair<int, int>;

    /// A side of the outline, with the points before and after it that let a body slide on to the next.
    struct Side {
        Vec2 before;
        Segment line;
        Vec2 after;
        bool one_way = false;
    };
    struct Cell {
        std::vector<Side> sides;
        std::vector<Stadium> planets;                    ///< These stay round.
        std::map<LedgeIndex, std::vector<Side>> ledges;  ///< Each solid that crumbles is merged by itself.
    };

    PropTerrain(std::span<const Entity* const> entities, const Settings& settings, FrameIndex frame);

    /// `compiled` is of the same level, and `terrain` of the same entities. The cell lasts as long as this does.
    const Cell& cell(const CompiledLevel& compiled, const Terrain& terrain, CellIndex index) const;

private:
    Cell build(const CompiledLevel& compiled, const Terrain& terrain, const Box& area) const;

    FrameIndex frame_;
    std::vector<const Entity*> polygons_;
    BoxTree index_;
    mutable std::mutex mutex_;
    mutable std::map<CellIndex, Cell> cells_;
};

}  // namespace apsis
