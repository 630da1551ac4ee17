#include "core/sim/surfaces/crumbling.h"

#include <algorithm>

#include "core/sim/actors/living_walkers.h"
#include "core/sim/events.h"
#include "core/sim/props/waking.h"
#include "core/sim/walker/walking.h"

namespace apsis {
namespace {

using Phase = LedgeState::Phase;

/// Whether a body is where the ledge would be if it came back now.
bool is_taken_by(const CompiledLevel& compiled, const DynamicState& dynamic, const Ledge& ledge, const Hull& body,
                 Vec2 centre) {
    if (ledge.slider != fixed_ground) {
        const TurnedBox box = compiled.slider_box(dynamic, ledge.slider);
        return box.bounds().overlaps(body.bounds()) &&
               (contact_between(body, Hull(box)).gap < 0 || box.contains(centre));
    }
    bool overlaps = false;
    ledge.ground.query(dynamic.frames.shift(ledge.frame), body.bounds(), [&](const Edge& edge) {
        if (contact_between(body, Hull(edge)).gap < 0) overlaps = true;
    });
    return overlaps || ledge.ground.contains(dynamic.frames.unmoved(ledge.frame, centre));
}

bool has_room_to_return(const CompiledLevel& compiled, const State& state, const Ledge& ledge) {
    const DynamicState& dynamic = state.dynamic;
    bool is_taken = false;
    for_each_living_walker(compiled, state, [&](const Walker& walker, const Gait&) {
        is_taken = is_taken || is_taken_by(compiled, dynamic, ledge, hull_of(walker.body), walker.body.centre);
    });
    if (is_taken) return false;
    for (PropIndex i = 0; i < std::ssize(dynamic.props); ++i) {
        const PropState& prop = dynamic.props[i];
        if (prop.grip == PropState::Grip::lost) continue;
        // A prop that rests beside it may have sunk a little toward it.
        Hull hull = prop_hull(compiled, dynamic, i, soft_corner);
        for (Edge& edge : hull) edge.radius -= soft_corner;
        if (is_taken_by(compiled, dynamic, ledge, hull, prop.position)) return false;
    }
    return true;
}

/// Whatever stood or lay on the ledge falls, unless other ground holds it too.
void drop_riders(const CompiledLevel& compiled, State& state, LedgeIndex index) {
    DynamicState& dynamic = state.dynamic;
    const auto drop = [&](Walker& walker, const Gait& gait) {
        if (compiled.ledge_under(walker) != index) return;
        keep_footing(walker, 0, gait, compiled.surroundings(dynamic, walker.body.centre, gait.reach()));
    };
    drop(state.player, compiled.gait_in(dynamic));
    for (std::size_t i = 0; i < dynamic.enemies.size(); ++i) drop(dynamic.enemies[i], compiled.enemies[i].gait);
    for (Puppet& puppet : state.puppets) drop(puppet.player, puppet.tuning->gait);
    wake_props(dynamic);
}

void crack_ledge_under(const CompiledLevel& compiled, DynamicState& dynamic, const Walker& walker) {
    const LedgeIndex index = compiled.ledge_under(walker);
    if (index != no_ledge && dynamic.ledges[index].phase == Phase::whole)
        dynamic.ledges[index] = {Phase::cracked, compiled.ledges[index].crumble_ticks};
}

void crumble(const CompiledLevel& compiled, State& state, LedgeIndex index) {
    const Ledge& ledge = compiled.ledges[index];
    state.dynamic.ledges[index] = {Phase::gone, ledge.return_ticks.value_or(0)};
    drop_riders(compiled, state, index);
    const Pose pose = ledge.slider == fixed_ground ? state.dynamic.frames.moved(ledge.frame, ledge.entity->pose())
                                                   : compiled.slider_box(state.dynamic, ledge.slider).pose;
    state.events.push_back(event_at(EventType::crumbled, pose, ledge.entity));
}

}  // namespace

void crumble_ledges(const CompiledLevel& compiled, State& state) {
    for (LedgeState& ledge : state.dynamic.ledges) ledge.ticks_left = std::max(ledge.ticks_left - 1, 0);
    crack_ledge_under(compiled, state.dynamic, state.player);
    for (const Puppet& puppet : state.puppets) {
        if (puppet.acts_as_player()) crack_ledge_under(compiled, state.dynamic, puppet.player);
    }
    for (LedgeIndex i = 0; i < std::ssize(compiled.ledges); ++i) {
        const Ledge& ledge = compiled.ledges[i];
        LedgeState& now = state.dynamic.ledges[i];
        if (now.phase == Phase::whole || now.ticks_left > 0) continue;
        if (now.phase == Phase::cracked) {
            crumble(compiled, state, i);
        } else if (ledge.return_ticks && has_room_to_return(compiled, state, ledge)) {
            now = {};
        }
    }
}

bool is_in_a_ledge(const CompiledLevel& compiled, const DynamicState& dynamic, Vec2 point) {
    bool inside = false;
    compiled.ledge_index.query(dynamic.frames, Box::around(point, 0), [&](LedgeIndex i) {
        const Ledge& ledge = compiled.ledges[i];
        if (!has_crumbled(dynamic, i) && ledge.ground.contains(dynamic.frames.unmoved(ledge.frame, point)))
            inside = true;
    });
    return inside;
}

}  // namespace apsis
