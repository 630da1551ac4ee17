#include "core/sim/terrain/surroundings.h"

#include <algorithm>

namespace apsis {
namespace {

/// How far, in px, a walker may have sunk into one-way ground, as its body turned, and still be on top of it.
constexpr double one_way_depth = 0.5;

/// Takes the hit on along `move` to where the gap first falls to `gap`, and returns whether it does so within `limit`.
/// The gap between two convex shapes is a convex function of a straight move, so Newton's steps never overshoot, and
/// one step finds a flat face. Every tick does this many times, so the hit is changed in place and not copied.
bool close_to_gap(Hit& hit, const Capsule& capsule, Vec2 move, const Edge& edge, double gap, double limit) {
    constexpr int most_steps = 40;  // A graze past a corner halves its error in each, and needs about this many.
    constexpr double near_enough = rest_gap / 16;
    constexpr double parallel_sine = 1e-9;  // A move that closes less steeply goes along the surface.
    const double least_closing = parallel_sine * (std::abs(move.x) + std::abs(move.y));
    for (int i = 0; i < most_steps; ++i) {
        const double closing = -dot(hit.contact.normal, move);
        if (closing <= least_closing) return false;
        if (hit.contact.gap <= gap + near_enough) break;
        hit.share += (hit.contact.gap - gap) / closing;
        if (hit.share > limit) return false;
        hit.contact = contact_between(capsule.moved(move * hit.share), edge);
    }
    return true;
}

}  // namespace

std::optional<Hit> sweep_edge(const Capsule& capsule, Vec2 move, const Edge& edge, double limit) {
    Hit rest{0, contact_between(capsule, edge)};
    const bool comes_to_rest = close_to_gap(rest, capsule, move, edge, rest_gap, limit);
    if (!comes_to_rest || !Surroundings::holds(edge, rest.contact)) return std::nullopt;
    Hit deeper = rest;
    const bool only_grazes = !close_to_gap(deeper, capsule, move, edge, rest_gap / 2, 1);
    if (only_grazes) return std::nullopt;
    return rest;
}

Surroundings::Surroundings(const Terrain& terrain, Vec2 centre, double reach)
    : centre_(centre), reach_(reach), area_(Box::around(centre, reach)) {
    terrain.query(area_, [this](const Edge& edge) { add(edge); });
}

void Surroundings::add(const Edge& edge) {
    const double within = reach_ + edge.radius;
    if (length_squared(edge.line.nearest(centre_) - centre_) > within * within) return;
    edges_.push_back(edge);
}

Vec2 Surroundings::prop_up(PropIndex prop) const {
    for (const auto& [known, up] : prop_ups_) {
        if (known == prop) return up;
    }
    return {};
}

void Surroundings::remove_props(std::span<const PropIndex> props) {
    edges_.erase_if([&](const Edge& edge) { return std::ranges::count(props, edge.prop) > 0; });
}

void Surroundings::remove_one_way() {
    edges_.erase_if([](const Edge& edge) { return edge.one_way(); });
}

bool Surroundings::is_on_top(const Edge& edge, const Contact& contact) {
    if (contact.gap < -one_way_depth || dot(contact.normal, edge.outward()) <= 0) return false;
    if (!contact.corner) return true;
    // The cosine of 45°. A corner holds what is over it, and not what comes at it from the side.
    constexpr double over_corner_cos = 0.7;
    return dot(contact.normal, edge.one_way_up) >= std::min(dot(edge.outward(), edge.one_way_up), over_corner_cos);
}

std::optional<Hit> Surroundings::sweep(const Capsule& capsule, Vec2 move) const {
    std::optional<Hit> first;
    if (edges_.empty()) return first;
    Box swept = capsule.bounds();
    swept.add(swept.moved(move));
    swept = swept.grown(rest_gap);

    const Capsule halfway = capsule.moved(move / 2);
    const double slack = length(move) / 2 + 2 * rest_gap;
    for (const Edge& edge : edges_) {
        if (!swept.overlaps(edge.bounds()) || !may_come_within(halfway, edge, slack)) continue;
        const std::optional<Hit> hit = sweep_edge(capsule, move, edge, first ? first->share : 1);
        if (hit && (!first || hit->share < first->share)) first = hit;
    }
    return first;
}

std::optional<Hit> Surroundings::advance(Capsule& capsule, Vec2 move) const {
    const std::optional<Hit> hit = sweep(capsule, move);
    capsule.centre += move * (hit ? hit->share : 1);
    return hit;
}

}  // namespace apsis
