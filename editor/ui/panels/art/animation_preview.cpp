#include "editor/ui/panels/art/animation_preview.h"

#include "core/level/art/level_art.h"
#include "core/level/geometry.h"
#include "core/math/ellipse.h"
#include "core/math/offset.h"
#include "core/scene/art/skin_looks.h"
#include "core/scene/palette.h"
#include "editor/commands/art_commands.h"

namespace apsis::ui {
namespace {

/// Takes the box as the last item, and returns the frame to show in it. Null if the film has none.
const Still* begin_preview(Ui& ui, const std::string& name, const Box& box, const Film& film) {
    if (std::min(box.size().x, box.size().y) < 1) return nullptr;
    const Touch touched = touch(ui, name, box);
    paint_box(box, behind_frames, ui.px(5));
    if (film.empty()) {
        paint_text(ui.theme.small, box, "Nothing to show", colors::dim, Align::centre);
        return nullptr;
    }
    const bool plays = film.moves() && (touched.hovered || ui.state.preferences.animate) && !ImGui::IsItemActive();
    if (!plays) return &film.at(0);
    ui.is_animating = true;
    return &film.at(std::fmod(ImGui::GetTime(), film.seconds()));
}

Camera preview_camera(const Box& box, Vec2 centre, Vec2 extent) {
    constexpr double share_filled = 0.86;
    const double zoom = std::min(box.size().x / std::max(extent.x, 1.0), box.size().y / std::max(extent.y, 1.0));
    return {centre, zoom * share_filled, {1, 0}, box.size()};
}

Points collision_outline(const Entity& wearer, const SkinBody& body) {
    const TurnedBox& box = body.box;
    if (!body.outline.empty()) return body.outline.front();
    if (radius_of(wearer)) return ellipse_in(box);
    if (!wearer.is<Spawn>()) return box.outline();
    const Vec2 half_axis{0, std::max(box.half.y - box.half.x, 0.0)};
    const PointLists capsule = outline_around(box.pose.to_world({-half_axis, half_axis}), box.half.x);
    return capsule.empty() ? box.outline() : capsule.front();
}

void paint_pivot(const Ui& ui, Vec2 at) {
    for (const auto& [color, width] : {std::pair(colors::sunken, 4.0), std::pair(colors::caution, 2.0)}) {
        paint_line({at - ui.px(6, 0), at + ui.px(6, 0)}, color, ui.px(width));
        paint_line({at - ui.px(0, 6), at + ui.px(0, 6)}, color, ui.px(width));
    }
}

/// Call while the preview is the last item. `pointed` is the frame's pixel under the pointer.
void drag_pivot(Ui& ui, const std::string& name, Vec2 pointed) {
    if (ImGui::IsItemHovered()) ui.hint = "Drag to put the pivot, and the collision shape with it, on the picture";
    if (ImGui::IsItemActivated())
        ui.scrub = Scrub{.apply = [](EditorState&, double) {}, .last_x = mouse().x, .started = true};
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left) || !ui.scrub) return;
    ui.scrub->apply = [name, pivot = Vec2{std::round(pointed.x), std::round(pointed.y)}](EditorState& state, double) {
        edit_art(state, "Move the pivot", [&](Art& art) {
            if (art.skins.contains(name)) art.skins.at(name).pivot = pivot;
        });
    };
}

}  // namespace

void film_preview(Ui& ui, const Box& box, const Film& film) {
    const Still* still = begin_preview(ui, "animation.preview", box, film);
    if (!still) return;
    const Vec2 size = still->region.size();
    const Picture picture{.path = still->path,
                          .frame = {{}, size / 2},
                          .region = still->region,
                          .crisp = art_options_of(ui.state.document().level().settings()).pixel_art};
    ui.pictures.paint_pictures("film preview", {picture}, behind_frames, preview_camera(box, {}, size), box, ui.px(5));
}

void skin_preview(Ui& ui, const Box& box, const std::string& name, const Outfit& outfit, const Film& film,
                  const Entity& wearer) {
    const Still* still = begin_preview(ui, "skin.preview", box, film);
    if (!still) return;
    const Skin& skin = outfit.skin();
    Entity upright = wearer;
    upright.position = {};
    upright.angle = 0;
    SkinBody body = skin_body_of(upright, ui.state.document().level().settings());
    body.facing = 0;
    Shapes shapes;
    draw_fitted_frame(shapes, upright, outfit, *still, body, palette::untinted);
    std::vector<Picture> pictures;
    for (Shape& shape : shapes) pictures.push_back(std::get<Picture>(std::move(shape)));
    if (pictures.empty()) return;

    // The view keeps to the picture, so that the pivot follows the pointer.
    const bool has_pivot = skin.fit == SkinFit::natural;
    const TurnedBox& frame = has_pivot ? pictures.front().frame : body.box;
    const Vec2 half{std::max(frame.half.x, body.box.half.x), std::max(frame.half.y, body.box.half.y)};
    const Camera camera = preview_camera(box, frame.pose.position, half * 2);
    const auto on_screen = [&](Vec2 point) { return box.min + camera.to_screen(point); };
    const Vec2 corner = frame.bounds().min;
    if (has_pivot) drag_pivot(ui, name, (camera.to_world(box.nearest(mouse()) - box.min) - corner) / skin.scale);
    ui.pictures.paint_pictures("skin preview", pictures, behind_frames, camera, box, ui.px(5));

    Points outline = collision_outline(upright, body);
    outline.push_back(outline.front());
    for (Vec2& point : outline) point = on_screen(point);
    ImGui::PushClipRect(im(box.min), im(box.max), true);
    paint_line(outline, colors::good.faded(0.85), ui.px(1));
    if (has_pivot) paint_pivot(ui, on_screen(corner + pivot_in(skin, still->region.size(), body.stands) * skin.scale));
    ImGui::PopClipRect();
}

}  // namespace apsis::ui
