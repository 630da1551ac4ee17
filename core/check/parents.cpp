#include <fmt/core.h>

#include "core/base/text.h"
#include "core/check/validators.h"
#include "core/level/kind_fields.h"
#include "core/level/motion/frame_tree.h"
#include "core/level/motion/parent_rings.h"

namespace apsis {
namespace {

void report_ring(const Entity& entity, std::size_t size, const Report& report) {
    const std::string how = size == 1 ? "It is its own parent."
                                      : fmt::format("It is its own forebear, in a ring of {} that goes through {}.",
                                                    size, in_quotes(entity.parent));
    report.about(entity).error("parent_cycle", "parent", how);
}

bool bears_weight(const Entity& entity) {
    const auto* tiles = entity.as<Tiles>();
    const bool has_ladder_tiles = tiles && std::ranges::any_of(tiles->map.faces(), &TileFace::ladder);
    return is_terrain(entity) || info_of(entity.kind).slides || entity.is<Ladder>() || has_ladder_tiles;
}

}  // namespace

void check_parents(const Level& level, const Report& report) {
    for (const auto& ring : rings_above(level, level.entities().children()))
        report_ring(*ring.front(), ring.size(), report);
    const FrameTree tree(level);
    for (const Entity* entity : tree.carried()) {
        if (!tree.frames()[tree.frame_of(*entity)].is_loose || !bears_weight(*entity)) continue;
        report.about(*entity).error("loose_ground", "parent",
                                    "It can be stood on, so it cannot be carried by a crate, a ball or an enemy.");
    }
}

}  // namespace apsis
