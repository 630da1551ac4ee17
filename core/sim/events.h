#pragma once

#include "core/sim/state.h"

/// The usual ways in which an event gets its place, its normal and its strength.
namespace apsis {

/// At a walker's centre, along its up, and as strong as it is fast.
inline Event event_at(EventType type, const Walker& walker, const Entity* entity = nullptr) {
    return {.type = type,
            .entity = entity,
            .position = walker.body.centre,
            .normal = walker.body.up,
            .strength = length(walker.velocity)};
}

/// The same for a prop.
inline Event event_at(EventType type, const PropState& prop, const Entity* entity) {
    return {.type = type,
            .entity = entity,
            .position = prop.position,
            .normal = normalized(-prop.pull, screen_up),
            .strength = length(prop.velocity)};
}

/// At the middle of something that stands still, and along its up.
inline Event event_at(EventType type, const Pose& pose, const Entity* entity) {
    return {.type = type, .entity = entity, .position = pose.position, .normal = pose.up()};
}

/// At a contact, and as strong as the speed at which a body with that velocity closes on it.
inline Event event_at(EventType type, const Contact& contact, Vec2 velocity, const Entity* entity = nullptr) {
    return {.type = type,
            .entity = entity,
            .position = contact.point,
            .normal = contact.normal,
            .strength = std::max(-dot(velocity, contact.normal), 0.0)};
}

inline Event touch_event(const Entity& entity, const Contact& contact, Vec2 velocity) {
    return event_at(EventType::touched, contact, velocity, &entity);
}

}  // namespace apsis
