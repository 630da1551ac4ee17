#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/base/small_vector.h"
#include "core/sim/terrain/terrain.h"

namespace apsis {

/// How far from the ground a walker rests, in px. A move is stopped only if it would come within half of this, so
/// sliding along a surface never catches on the corners at its seams.
constexpr double rest_gap = 0.02;

/// In px. One-way ground that moves comes on by no more at a time, which is less than the depth to which it holds.
constexpr double one_way_shove = 0.4;

struct Hit {
    double share = 0;  ///< How much of the move is free.
    Contact contact;
};

/// Where one edge stops the capsule from moving by `move`, if that is within `limit` of the move.
std::optional<Hit> sweep_edge(const Capsule& capsule, Vec2 move, const Edge& edge, double limit = 1);

/// The few edges that a body could meet within one tick, gathered once so that its sweeps need no index.
class Surroundings {
public:
    Surroundings(const Terrain& terrain, Vec2 centre, double reach);

    /// Adds an edge of something that moves, where it is now.
    void add(const Edge& edge);

    /// Notes which way is up for a prop whose edges are added.
    void set_prop_up(PropIndex prop, Vec2 up) { prop_ups_.emplace_back(prop, up); }
    /// Zero if it was not set.
    Vec2 prop_up(PropIndex prop) const;
    void remove_props(std::span<const PropIndex> props);
    void remove_one_way();

    const Box& area() const { return area_; }
    std::span<const Edge> edges() const { return edges_; }

    /// The first thing that stops the capsule from moving by `move`.
    std::optional<Hit> sweep(const Capsule& capsule, Vec2 move) const;

    /// Moves the capsule as far along `move` as it can go, and says what stopped it.
    std::optional<Hit> advance(Capsule& capsule, Vec2 move) const;

    /// Calls `visit(contact)` for each edge within `gap` of the capsule that it cannot pass through.
    template <class Visit>
    void touching(const Capsule& capsule, double gap, Visit&& visit) const {
        const Box near = capsule.bounds().grown(gap);
        for (const Edge& edge : edges_) {
            if (!near.overlaps(edge.bounds()) || !may_come_within(capsule, edge, gap)) continue;
            const Contact contact = contact_between(capsule, edge);
            if (contact.gap <= gap && holds(edge, contact)) visit(contact);
        }
    }

    /// One-way ground holds only what is on top of it.
    static bool holds(const Edge& edge, const Contact& contact) { return !edge.one_way() || is_on_top(edge, contact); }

private:
    static bool is_on_top(const Edge& edge, const Contact& contact);

    /// Smooth ground and waves bring a few dozen near a fast body. Room that is not used costs nothing but stack.
    static constexpr std::size_t usual_most_edges = 128;

    Vec2 centre_;
    double reach_;
    Box area_;
    SmallVector<Edge, usual_most_edges> edges_;
    std::vector<std::pair<PropIndex, Vec2>> prop_ups_;
};

}  // namespace apsis
