#include "editor/ui/thumbnails.h"

#include "core/display/renderer.h"
#include "editor/ui/paint.h"
#include "editor/workspace/overview.h"

namespace apsis::ui {

Camera Thumbnails::paint(const std::string& key, const Level& level, const Box& box, double corner, bool marks_ground,
                         const Stage* stage) {
    Drawn& drawn = drawn_[key];
    const Vec2 size = Box{{1, 1}, {2048, 2048}}.nearest(box.size());
    const Texture* texture = renderer_.textures().held(key);
    if (!texture || drawn.camera.size != size || drawn.level != level || (stage && stage->hidden() != drawn.hidden)) {
        Stage& own = drawn.own;
        // Textures are forgotten when a picture changes, and a look rests on whether its picture is there.
        if (!texture) own = {};
        if (!stage) own.show(level);
        Overview overview = overview_of(stage ? *stage : own, level, size);
        if (marks_ground) overview.scene.add(ground_and_spawn_marks(level, overview.camera));
        drawn.level = level;
        drawn.camera = overview.camera;
        drawn.hidden = stage ? stage->hidden() : own.hidden();
        // At twice the size, since a fill has no smoothed edge of its own.
        const Camera fine{overview.camera.centre, 2 * overview.camera.zoom, {1, 0}, size * 2};
        texture = &renderer_.textures().hold(key, renderer_.picture_of(overview.scene, fine));
    }
    shim::add_image(*ImGui::GetWindowDrawList(), texture->name, im(box.min), im(box.max), static_cast<float>(corner));
    return drawn.camera;
}

}  // namespace apsis::ui
