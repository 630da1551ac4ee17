#include "editor/view/overview.h"

#include "core/scene/art/backdrop.h"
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

}  // namespace apsis
