#include "core/sim/surfaces/deadly.h"

#include "core/sim/walker/foot_sensor.h"

namespace apsis {
namespace {

/// How much of its move the body made before it touched the edge, if it did.
std::optional<double> share_to_touch(const Capsule& body, Vec2 move, const Edge& edge) {
    const std::optional<Hit> hit = sweep_edge(body.moved(-move), move, edge);
    if (hit) return hit->share;
    const Contact contact = contact_between(body, edge);
    if (contact.gap <= touch_gap && Surroundings::holds(edge, contact)) return 1;
    return std::nullopt;
}

}  // namespace

std::optional<DeadlyTouch> deadly_touch(const CompiledLevel& compiled, const DynamicState& dynamic, const Capsule& body,
                                        Vec2 from) {
    if (!compiled.has_deadly_ground) return std::nullopt;
    const Vec2 move = body.centre - from;
    const double reach = length(move) / 2 + body.half_axis + body.radius + touch_gap;
    const Vec2 middle = from + move / 2;

    std::optional<DeadlyTouch> first;
    const auto try_edge = [&](const Edge& edge) {
        if (edge.material == plain_ground || !compiled.materials[edge.material].surface.deadly) return;
        const std::optional<double> share = share_to_touch(body, move, edge);
        if (share && (!first || *share < first->share)) first = {compiled.materials[edge.material].entity, *share};
    };
    const Box area = Box::around(middle, reach);
    compiled.terrain.query(area, try_edge);
    compiled.query_changing_ground(dynamic, area, try_edge);
    compiled.deadly_tiles.query(area, try_edge);
    if (first) return first;

    const std::optional<MaterialIndex> around_it = compiled.deadly_tiles.material_at(body.centre);
    if (!around_it) return std::nullopt;
    return DeadlyTouch{compiled.materials[*around_it].entity, 1};
}

}  // namespace apsis
