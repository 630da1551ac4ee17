#pragma once

#include "core/analysis/arc.h"

/// Where the player can get from one place with all its moves chained. It is found by flying a few hundred chains, so
/// all of it can be reached, but a route that needs a rare trick may lie outside it.
namespace apsis {

/// Whether the player has any move that can follow a jump.
bool can_chain_moves(const Player& tuning);

struct FlownChain {
    Takeoff takeoff;
    Arc arc;
};

using FlownChains = std::vector<FlownChain>;

/// The chains that use every move to get on, one way: with each aim, each order and a range of waits. Near an edge,
/// they also leave that in each of the ways that the widest gap is measured with.
FlownChains onward_chains(ArcTracer& tracer, Vec2 at, double direction);
/// Chains that go steeply up, or that tap, turn back and wait at random, which fill the room between the onward ones.
/// They are the same for each call.
FlownChains stray_chains(ArcTracer& tracer, Vec2 at);

/// For `furthest`, the one that goes furthest, of those that end safely if any do. For `highest`, the one that lands
/// highest, or else rises highest. There must be some.
Takeoff best_chain(const FlownChains& chains, JumpKind kind);
/// Of those that land, the one that does so nearest to a point of the ground, which is given as it is at take-off.
std::optional<Takeoff> chain_landing_nearest(const FlownChains& chains, Vec2 point);

/// The outline of the room that the body passes through, with the slivers between neighbouring chains filled.
PointLists envelope_of(const FlownChains& chains, const Player& tuning);

}  // namespace apsis
