#include <fmt/core.h>

#include <unordered_map>

#include "core/base/text.h"
#include "core/check/validators.h"
#include "core/level/kind_fields.h"
#include "core/level/motion/frame_tree.h"

namespace apsis {
namespace {

void report_ring(const Entity& entity, std::size_t size, const Report& report) {
    const std::string how = size == 1 ? "It is its own parent."
                                      : fmt::format("It is its own forebear, in a ring of {} that goes through {}.",
                                                    size, in_quotes(entity.parent));
    report.about(entity).error("parent_cycle", "parent", how);
}

/// Each ring is reported once, at the first of its entities that is come to twice.
void check_rings(const Level& level, const Report& report) {
    struct Visit {
        const Entity* start;
        std::size_t steps;
    };
    std::unordered_map<const Entity*, Visit> visited;
    for (const Entity& start : level.entities()) {
        const Entity* at = &start;
        for (std::size_t steps = 0; at && !at->parent.empty(); ++steps) {
            const auto [entry, is_new] = visited.try_emplace(at, Visit{&start, steps});
            if (!is_new && entry->second.start == &start) report_ring(*at, steps - entry->second.steps, report);
            if (!is_new) break;
            at = level.entities().find(at->parent);
        }
    }
}

bool bears_weight(const Entity& entity) {
    const auto* tiles = entity.as<Tiles>();
    const bool has_ladder_tiles = tiles && std::ranges::any_of(tiles->map.faces(), &TileFace::ladder);
    return is_terrain(entity) || info_of(entity.kind).slides || entity.is<Ladder>() || has_ladder_tiles;
}

}  // namespace

void check_parents(const Level& level, const Report& report) {
    check_rings(level, report);
    const FrameTree tree(level);
    for (const Entity* entity : tree.carried()) {
        if (!tree.frames()[tree.frame_of(*entity)].is_loose || !bears_weight(*entity)) continue;
        report.about(*entity).error("loose_ground", "parent",
                                    "It can be stood on, so it cannot be carried by a crate, a ball or an enemy.");
    }
}

}  // namespace apsis
