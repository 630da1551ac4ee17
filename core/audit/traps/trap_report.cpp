#include "core/audit/traps/trap_report.h"

#include <algorithm>

#include "core/analysis/run.h"
#include "core/audit/traps/trap_words.h"
#include "core/level/geometry.h"
#include "core/math/polygon.h"
#include "core/solver/grid_cell.h"
#include "core/solver/moves/abilities.h"

namespace apsis {
namespace {

std::vector<TargetPlace> patches_of(const CompiledLevel& compiled, const DeadEnd& dead_end, const SearchTree& failed) {
    constexpr std::size_t most_patches = 2'000;  // The first are the nearest, and more would only slow the view.
    const auto is_foothold = [&](const SearchNode& node) { return has_foothold(compiled, node.state); };
    const bool has_ground = std::ranges::any_of(failed, is_foothold);
    std::set<std::pair<FrameIndex, GridCell>> cells;
    std::vector<TargetPlace> patches;
    const auto add = [&](const TargetPlace& place) {
        const GridCell cell = GridCell::at(place.rest, Trap::patch_size);
        const bool is_new = cells.emplace(place.frame, cell).second;
        if (is_new) patches.push_back({cell.centre(Trap::patch_size), place.frame});
    };
    for (const SearchNode& node : failed) {
        if (patches.size() >= most_patches) break;
        if (has_ground && !is_foothold(node)) continue;
        const State& state = node.state;
        const TargetPlace place = dead_end.stuck_place(compiled, state);
        add(place);
        // So that the area reaches down to the ground.
        const Capsule& body = state.player.body;
        const Vec2 sole = body.foot() - body.up * body.radius;
        if (dead_end.cause != Trap::Cause::prop) add({state.dynamic.frames.unmoved(place.frame, sole), place.frame});
    }
    return patches;
}

/// Whether a point is within an entity's outline, or no further from that than `reach` px.
bool is_at(const Entity& entity, const Settings& settings, Vec2 point, double reach) {
    bool is_inside = false;
    for (const Points& ring : silhouette_of(entity, settings)) {
        if (ring_contains(ring, point)) is_inside = !is_inside;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Segment side{ring[i], ring[(i + 1) % ring.size()]};
            if (distance(side.nearest(point), point) <= reach) return true;
        }
    }
    return is_inside;
}

}  // namespace

Trap trap_of(const CompiledLevel& compiled, const DeadEnd& dead_end, const SearchTree& failed, const Replay& way_in) {
    const State& state = failed.front().state;
    Trap trap{.cause = dead_end.cause,
              .entity = dead_end.culprit ? dead_end.culprit->id : "",
              .position = state.player.body.centre,
              .place = dead_end.stuck_place(compiled, state),
              .area = patches_of(compiled, dead_end, failed),
              .replay = recorded(compiled, way_in)};
    put_into_words(trap, compiled, state, dead_end.culprit);
    return trap;
}

bool is_meant(const CompiledLevel& compiled, const DeadEnd& dead_end, const State& state) {
    const Frames& frames = state.dynamic.frames;
    const Vec2 stuck = dead_end.stuck_place(compiled, state).now(frames);
    const double reach = compiled.player_in(state.dynamic).height;
    for (const Entity& entity : compiled.level.entities()) {
        if (entity.intent != Intent::trap) continue;
        const Vec2 at_rest = frames.unmoved(compiled.frame_tree.frame_of(entity), stuck);
        if (&entity == dead_end.culprit || is_at(entity, compiled.level.settings(), at_rest, reach)) return true;
    }
    return false;
}

}  // namespace apsis
