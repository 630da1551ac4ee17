#include "editor/ui/panels/minimap.h"

#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {

Box minimap(Ui& ui, const Box& view) {
    const double width = std::round(std::min(ui.px(190), view.size().x * 0.22));
    const Vec2 corner = view.max - ui.px(10, 10);
    const Box box{corner - Vec2{width, std::round(width * 0.56)}, corner};
    const Tab& tab = ui.state.tab();
    // During a drag the tab's stage shows the preview, and the map stays as it was.
    const Thumbnail whole{.level = tab.document.posed(),
                          .stage = tab.document.previewing() ? nullptr : &tab.stage(),
                          .is_posed = tab.document.moment() > 0};
    const Camera map = ui.pictures.paint_thumbnail("minimap", whole, box, ui.px(6));
    if (touch(ui, "minimap", box).hovered) ui.hint = "Click or drag to look there";
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid())
        ui.later([to = map.to_world(box.nearest(mouse()) - box.min)](EditorState& state) {
            state.tab().camera.centre = to;
        });
    const Box seen = ui.state.tab().camera.visible();
    const Box inside = box.grown(-ui.px(2));
    const Box frame{inside.nearest(box.min + map.to_screen(seen.min)),
                    inside.nearest(box.min + map.to_screen(seen.max))};
    paint_frame(box, colors::hovered, ui.px(6));
    paint_box(frame, colors::text.faded(0.07), ui.px(3));
    paint_frame(frame.grown(1), colors::text.faded(0.7), ui.px(3));
    return box;
}

}  // namespace apsis::ui
