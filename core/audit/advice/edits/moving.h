#pragma once

#include <functional>
#include <vector>

#include "core/sim/compiled_level.h"

/// Moving things as a designer would: with their children, their own movers, and what stands on them.
namespace apsis::advising {

/// Something that stands on ground, or hovers just over it.
struct Rider {
    Entity entity;
    Vec2 foothold;  ///< The point of the ground that it goes with.
};

/// How near to its ground a foot must be, in px.
constexpr double foothold_tolerance = 6;

/// Of the part of some ground for which `bears(point)` holds.
std::vector<Rider> riders_of(const CompiledLevel& compiled, const Entity& ground,
                             const std::function<bool(Vec2)>& bears);

/// The surface of one piece of ground, which may be a slider but no tile layer.
class Contour {
public:
    Contour(const Entity& ground, const Settings& settings);

    /// From either side.
    double distance_to(Vec2 point) const;
    bool encloses(Vec2 point) const;
    /// How far it reaches along a unit vector, from the origin.
    double extent_along(Vec2 way) const;

private:
    PointLists lines_;
    bool are_rings_ = true;
    double radius_ = 0;
};

/// Moves each with its family, by what `shift_at` gives for its foothold.
void move_riders(Level& level, const std::vector<Rider>& riders, const std::function<Vec2(Vec2)>& shift_at);

/// Moves one entity, and all that goes with it.
class WholeMove {
public:
    WholeMove(const CompiledLevel& compiled, const Entity& entity);

    Level by(Vec2 shift) const;
    /// A way in the world at some moment, as a way in which to move it at rest.
    Vec2 at_rest(const Frames& frames, Vec2 way) const;

private:
    Level level_;
    std::vector<Rider> moved_;
    FrameIndex frame_ = no_frame;  ///< That which carries it, apart from its own motion.
};

}  // namespace apsis::advising
