#include "core/sim/surfaces/deadly.h"

#include "core/sim/walker/foot_sensor.h"

namespace apsis {
namespace {

/// How much of its way the body went before it touched the edge, if it did.
std::optional<double> share_to_touch(const Passage& way, const Edge& edge) {
    const int pieces = way.pieces(edge.frame);
    for (int i = 0; i < pieces; ++i) {
        const Passage::Piece piece = way.piece(edge.frame, i);
        const Vec2 move = piece.body.centre - piece.from;
        const std::optional<Hit> hit = sweep_edge(piece.body.moved(-move), move, edge);
        if (hit) return (i + hit->share) / pieces;
    }
    const Contact contact = contact_between(way.body(), edge);
    if (contact.gap <= touch_gap && Surroundings::holds(edge, contact)) return 1;
    return std::nullopt;
}

/// The material of the deadly tiles that the point is inside, if any.
std::optional<MaterialIndex> deadly_tiles_at(const CompiledLevel& compiled, const Frames& frames, Vec2 point) {
    std::optional<MaterialIndex> found = compiled.deadly_tiles.material_at(point);
    compiled.carried_ground_index.query(frames, Box::around(point, 0), [&](int index) {
        const CarriedGround& ground = compiled.carried_ground[index];
        if (!found) found = ground.deadly_tiles.material_at(frames.unmoved(ground.frame, point));
    });
    return found;
}

}  // namespace

std::optional<DeadlyTouch> deadly_touch(const CompiledLevel& compiled, const DynamicState& dynamic,
                                        const Passage& way) {
    if (!compiled.has_deadly_ground) return std::nullopt;
    Box swept = way.area(no_frame);
    if (!dynamic.frames.empty()) {
        for (const CarriedIndex* index : compiled.ground_indexes()) swept.add(way.area(*index));
    }
    const Box area = swept.grown(touch_gap);

    std::optional<DeadlyTouch> first;
    const auto try_edge = [&](const Edge& edge) {
        if (edge.material == plain_ground || !compiled.materials[edge.material].surface.deadly) return;
        const std::optional<double> share = share_to_touch(way, edge);
        if (share && (!first || *share < first->share))
            first = {compiled.materials[edge.material].entity, *share, contact_between(way.body(), edge)};
    };
    compiled.terrain.query(area, try_edge);
    compiled.query_changing_ground(dynamic, area, try_edge);
    compiled.deadly_tiles.query(area, try_edge);
    compiled.query_carried(&CarriedGround::deadly_tiles, dynamic.frames, area, try_edge);
    if (first) return first;

    const std::optional<MaterialIndex> around_it = deadly_tiles_at(compiled, dynamic.frames, way.body().centre);
    if (!around_it) return std::nullopt;
    return DeadlyTouch{compiled.materials[*around_it].entity, 1, {.normal = way.body().up, .point = way.body().centre}};
}

}  // namespace apsis
