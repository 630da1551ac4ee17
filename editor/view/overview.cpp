#include "editor/view/overview.h"

#include "core/level/geometry.h"
#include "core/scene/art/backdrop.h"
#include "core/scene/palette.h"
#include "core/scene/wires.h"

namespace apsis {

Overview overview_of(const Stage& stage, const Level& level, Vec2 size, Box also) {
    Overview overview{.camera = {.size = size}};
    also.add(stage.extent());
    overview.camera.frame(also, 1);
    if (!has_own_sky(level.settings()))
        overview.scene.add({Backdrop{2, {rgb(0x14162e), rgb(0x1a1838), rgb(0x1d1b3f), rgb(0x2b1f4d)}}});
    if (level.settings().art) overview.scene.add(draw_own_backdrop(level, stage.pictures(), overview.camera));
    stage.glance(overview.scene, overview.camera);
    // More would only be a haze.
    constexpr std::size_t most_wires = 200;
    const std::vector<const Entity*> all_wires = stage.wires();
    if (all_wires.size() > most_wires) return overview;
    Shapes wires;
    for (const Entity* wire : all_wires) {
        if (!stage.hides(*wire)) draw_wire(wires, *wire, level, false, false);
    }
    overview.scene.add(std::move(wires));
    return overview;
}

Shapes ground_and_spawn_marks(const Level& level, const Camera& camera) {
    // About what can be drawn in a frame.
    constexpr std::size_t most_points = 100'000;
    Shapes shapes;
    std::size_t points = 0;
    for (const Entity& entity : level.entities()) {
        if (entity.is<Spawn>()) shapes.emplace_back(Ring{entity.position, 11 / camera.zoom, {palette::cream, 0, 4}});
        if (points >= most_points) continue;
        const auto* solid = entity.as<Solid>();
        for (Points& ring : solid ? walked_rings(entity, *solid) : polygon_rings(entity, level.settings())) {
            points += ring.size();
            shapes.emplace_back(Line{std::move(ring), {palette::mint, 0, 3}, true});
        }
    }
    return shapes;
}

}  // namespace apsis
