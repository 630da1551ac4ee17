#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {

bool toggle(Ui& ui, const std::string& name, const Box& box, bool on, std::string_view text) {
    const Touch touched = touch(ui, name, box);
    const Box track = box_at({box.min.x, box.centre().y - ui.px(8)}, ui.px(30, 16));
    paint_box(track, on ? colors::accent : colors::hovered, ui.px(8));
    paint_disc({on ? track.max.x - ui.px(8) : track.min.x + ui.px(8), track.centre().y}, ui.px(6),
               on ? colors::sunken : colors::dim);
    paint_text(ui.theme.body, {box.min + ui.px(38, 0), box.max}, text,
               touched.hovered || on ? colors::text : colors::dim);
    return touched.clicked;
}

void slider(Ui& ui, const std::string& name, const Box& box, double share, std::string_view text,
            const std::function<void(EditorState&, double)>& set) {
    const Touch touched = touch(ui, name, box);
    if (ImGui::IsItemActivated()) {
        const auto apply = [set, from = mouse().x - box.min.x, width = box.size().x, scale = ui.scale](
                               EditorState& state, double travel) {
            set(state, clamp01((from + travel * scale) / width));
        };
        ui.scrub = Scrub{apply, mouse().x, true};
    }
    const double x = std::lerp(box.min.x + ui.px(4), box.max.x - ui.px(4), clamp01(share));
    paint_box(box, colors::sunken, ui.px(5));
    paint_box({box.min, {x + ui.px(2), box.max.y}}, colors::chosen, ui.px(5));
    paint_box({{x - ui.px(1), box.min.y + ui.px(4)}, {x + ui.px(2), box.max.y - ui.px(4)}},
              colors::accent.faded(touched.hovered ? 1 : 0.6), ui.px(1));
    paint_text(ui.theme.body, {box.min, box.max - ui.px(8, 0)}, text, colors::text,
               share < 0.6 ? Align::right : Align::centre);
}

std::string name_or(const Result<Level>* level, const std::string& stand_in) {
    const bool has_name = level && *level && !(*level)->settings().name.empty();
    return has_name ? (*level)->settings().name : stand_in;
}

Touch level_card(Ui& ui, const std::string& name, const Box& box, const Result<Level>* level, std::string_view caption,
                 bool chosen) {
    const Touch touched = touch(ui, name, box);
    if (!ImGui::IsItemVisible()) return touched;
    const Color idle = touched.hovered ? colors::hovered : colors::sunken;
    paint_box(box, chosen ? colors::chosen : idle, ui.px(7));
    const Box picture{box.min + ui.px(3, 3), box.max - ui.px(3, 24)};
    if (level && *level) {
        ui.pictures.paint_thumbnail(name, {**level}, picture, ui.px(5));
    } else if (level) {
        paint_icon(ui.theme.large_icons, picture.centre(), Icon::warning, colors::caution);
    }
    paint_text(ui.theme.small, {{box.min.x + ui.px(4), picture.max.y}, box.max - ui.px(4, 1)}, caption, colors::text,
               Align::centre);
    return touched;
}

std::optional<std::size_t> reorder(Ui& ui, const std::string& list, std::size_t index, const Box& box) {
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) ui.reordering = {list, index};
    if (!ui.reordering || ui.reordering->first != list) return std::nullopt;
    if (ui.reordering->second == index) paint_box(box, colors::panel.faded(0.5), ui.px(6));
    if (ui.reordering->second == index || !box.contains(mouse())) return std::nullopt;
    paint_frame(box, colors::accent, ui.px(6), ui.px(2));
    return ImGui::IsMouseReleased(ImGuiMouseButton_Left) ? std::optional(ui.reordering->second) : std::nullopt;
}

void clipped_rows(const Ui& ui, std::size_t count, const std::function<void(std::size_t)>& draw) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), im(ui.px(0, row_height)).y);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) draw(static_cast<std::size_t>(i));
    }
}

void scroll_to_row(const Ui& ui, std::size_t index) {
    const float height = im(ui.px(0, row_height)).y;
    const float top = static_cast<float>(index) * height;
    ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), std::min(top, top + height - ImGui::GetWindowHeight()), top));
}

bool row_button(Ui& ui, const std::string& name, int place, Icon icon, Color color) {
    const Box box =
        box_at(cursor() + Vec2{room_across() - ui.px(26.0 * (place + 1)), -ui.px(row_height)}, ui.px(26, row_height));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
    const Touch touched = touch(ui, name, box);
    ImGui::PopStyleVar();
    paint_icon(ui.theme.icons, box.centre(), icon, touched.hovered ? colors::text : color);
    return touched.clicked;
}

}  // namespace apsis::ui
