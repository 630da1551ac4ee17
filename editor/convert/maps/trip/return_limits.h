#pragma once

#include <span>
#include <unordered_set>

#include "editor/convert/maps/foreign_map.h"

namespace apsis {

/// Holds a map that is being written to the limits of an import, so that it can come back. Each function throws a
/// Refusal that names the limit which is passed.
class ReturnLimits {
public:
    static void check_objects(std::size_t count);
    static void check_layers(std::size_t count);
    static void check_properties(const Properties& properties);
    static void check_points(const ForeignObject& object);
    /// For an object that is to come back, in the level's coordinates.
    static void check_place(const ForeignObject& object);
    /// For the whole map: as it is, and as Tiled would save it again in either format.
    static void check_text(std::string_view json);

    /// For the cells that a tile layer, or a chunk of one, spells out.
    void add_cells(std::size_t count);
    /// For the cells of a layer that are not empty.
    void add_tiles(std::span<const std::uint32_t> gids);
    /// For the picture of a tile object.
    void add_used_tile(std::uint32_t gid);

private:
    std::size_t cells_ = 0;
    std::size_t tiles_ = 0;
    std::unordered_set<std::uint32_t> different_tiles_;
};

}  // namespace apsis
