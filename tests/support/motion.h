#pragma once

#include "tests/support/levels.h"

namespace apsis::test {

inline Entity child_of(std::string parent, Entity entity, bool keeps_angle = false) {
    entity.parent = std::move(parent);
    entity.keeps_angle = keeps_angle;
    return entity;
}

/// It goes straight on that way for longer than any test, at that many px/s.
inline Entity gliding(std::string id, Vec2 velocity) {
    return {std::move(id), Mover{.path = {normalized(velocity) * 100'000}, .speed = length(velocity)}};
}

/// How far an entity has been carried by a tick of a run.
inline Shift shift_of(const Run& run, const std::string& id, int tick) {
    const FrameIndex frame = run.compiled->frame_tree.frame_of(*run.compiled->level.entities().find(id));
    return run.states.at(tick).dynamic.frames.shift(frame);
}

inline Vec2 place_of(const Run& run, const std::string& id, int tick) {
    return shift_of(run, id, tick).moved(run.compiled->level.entities().find(id)->position);
}

/// Where the player would be if that entity had been left at rest.
inline Vec2 player_on(const Run& run, const std::string& id, int tick) {
    return shift_of(run, id, tick).unmoved(run.at(tick));
}

/// A moon of radius 80 on an arm of 500 px, with the player on its top.
inline Entities moon_on_arm(const Mover& arm, Entities more = {}) {
    more.push_back({"arm", arm});
    more.push_back(child_of("arm", planet("moon", {500, 0}, 80, Falloff::none)));
    more.push_back(child_of("moon", spawn_at({500, -80 - tall - 1})));
    return more;
}

}  // namespace apsis::test
