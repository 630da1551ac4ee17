#include "editor/workspace/overview.h"

#include "core/level/geometry.h"
#include "core/scene/palette.h"
#include "core/scene/stage.h"
#include "core/scene/wires.h"
#include "editor/tools/arc_looks.h"

namespace apsis {

Overview overview_of(const Level& level, Vec2 size) {
    constexpr std::size_t most_looks = 3000;
    Overview overview{.camera = {.size = size}};
    overview.camera.frame(shown_bounds(level), 1);
    overview.scene.add({Backdrop{2, {rgb(0x14162e), rgb(0x1a1838), rgb(0x1d1b3f), rgb(0x2b1f4d)}}});
    if (level.entities().size() <= most_looks) {
        Stage stage;
        stage.show(level);
        stage.draw(overview.scene, overview.camera.visible());
        Shapes wires;
        for (const auto& entry : stage.wires()) draw_wire(wires, *entry.second, level, false, false);
        overview.scene.add(std::move(wires));
        return overview;
    }
    // At this size a look is a dot, so an even sample of dots does as well.
    Shapes dots;
    std::size_t index = 0;
    for (const Entity& entity : level.entities()) {
        if (index++ % (1 + level.entities().size() / (2 * most_looks)) != 0 || entity.is<Wire>() || entity.is<Room>())
            continue;
        const Box box = bounds_of(entity, level.settings()).grown(0.5 / overview.camera.zoom);
        dots.emplace_back(RoundBox{{{box.centre()}, box.size() / 2}, 0, color_of(entity).faded(0.7)});
    }
    overview.scene.add(std::move(dots));
    return overview;
}

Shapes ground_and_spawn_marks(const Level& level, const Camera& camera) {
    constexpr std::size_t most_points = 100'000;
    Shapes shapes;
    std::size_t points = 0;
    for (const Entity& entity : level.entities()) {
        if (entity.is<Spawn>()) shapes.emplace_back(Ring{entity.position, 11 / camera.zoom, {palette::cream, 0, 4}});
        for (Points& ring : points < most_points ? polygon_rings(entity, level.settings()) : PointLists{}) {
            points += ring.size();
            shapes.emplace_back(Line{std::move(ring), {palette::mint, 0, 3}, true});
        }
    }
    return shapes;
}

}  // namespace apsis
