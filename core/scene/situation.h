#pragma once

#include <map>

#include "core/scene/condition.h"
#include "core/sim/gravity/gravity_field.h"

namespace apsis {

struct Moment;

/// A level's gravity, which is made again only when a source of it has changed.
class GravityCache {
public:
    const GravityField& of(const Level& level);
    /// Of the level that was last asked about.
    const GravityField& last() const { return field_; }

private:
    Level level_;
    GravityField field_;
};

/// Whether its look depends on its situation. Few kinds' do.
bool is_situated(const Entity& entity);

/// The box of a ladder or of water, told so that its top is the side that faces against gravity.
TurnedBox upright_box_of(const Entity& entity, const LookContext& situation);

/// Finds the situations of a level's entities. What that takes is made when it is first needed.
class Situations {
public:
    void follow(const Level& level);
    /// At a moment of a run, the gravity is as the wires and the frames have left it, and up is told as at rest.
    LookContext of(const Entity& entity, const Moment* moment = nullptr);
    /// Whether it is a key, and neither a power-up nor of a type, which have names and icons of their own.
    bool looks_like_key(const Entity& entity);

private:
    bool is_key(const Entity& entity);
    const GravityField& gravity();
    /// Brings the two lists of the wires' ends up to date.
    void list_wire_ends();
    bool has_lock(const Entity& door);

    Level level_;
    GravityCache gravity_;
    bool is_gravity_current_ = false;
    Names wire_starts_;                          ///< The ids that wires start at, in order.
    std::multimap<std::string, Wire> wires_to_;  ///< By each id that they end at.
    EntityList wired_;                           ///< What those were taken from.
    bool are_wires_current_ = false;
};

}  // namespace apsis
