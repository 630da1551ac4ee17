#include "editor/ui/viewport.h"

#include <algorithm>

#include <fmt/core.h>
#include "core/scene/palette.h"
#include "core/scene/play_overlays.h"
#include "editor/ui/panels.h"
#include "editor/ui/widgets.h"
#include "editor/workspace/edit_commands.h"
#include "editor/workspace/play_commands.h"
#include "editor/workspace/solver_commands.h"
#include "editor/workspace/view.h"
#include "editor/workspace/workshop.h"

namespace apsis::ui {
namespace {

constexpr const char* context_menu = "view menu";

/// A framed label moves down until it is clear of the `placed` ones, which it joins.
void draw_label(const Ui& ui, const Label& label, Vec2 at, std::vector<Box>* placed = nullptr) {
    constexpr std::size_t most_placed = 64;
    const shim::Font& font = label.text.size() == 1 ? ui.theme.caption : ui.theme.small;
    const Vec2 half{text_width(font, label.text) / 2 + ui.px(8), ui.px(10)};
    Box box{at - half, at + half};
    if (placed && label.framed && label.text.size() > 8 && placed->size() < most_placed) {
        for (int i = 0; i < 12 && std::ranges::any_of(*placed, [&](const Box& other) { return other.overlaps(box); });
             ++i)
            box = box.moved(ui.px(0, 6));
        placed->push_back(box);
    }
    if (label.framed) {
        paint_box(box, colors::sunken, half.y);
        paint_frame(box, label.color, half.y);
    } else if (label.text.size() > 1) {
        paint_box({box.min + ui.px(4, 3), box.max - ui.px(4, 2)}, colors::sunken.faded(0.6), ui.px(4));
    }
    paint_text(font, box, label.text, label.color, Align::centre);
}

void draw_labels(const Ui& ui, const Scene& scene, const Camera& camera, const Box& box) {
    std::vector<Box> placed;
    for (const auto& part : scene.parts) {
        for (const Shape& shape : *part) {
            const auto* label = std::get_if<Label>(&shape);
            const Vec2 at = label ? box.min + camera.to_screen(label->at) : Vec2{};
            if (label && box.contains(at)) draw_label(ui, *label, at, &placed);
        }
    }
}

std::string key_hint(const Workspace& work, std::string_view action, std::string_view does) {
    const std::string key = shortcut_text(work.preferences, find_action(action));
    return key.empty() ? "" : fmt::format("{} {} · ", key, does);
}

void draw_context_menu(Ui& ui) {
    if (!ImGui::BeginPopup(context_menu)) return;
    selection_menu(ui);
    action_rows(ui, {"", "play.from_cursor", "solver.ask"});
    if (ui.work.tab().asked_place) action_row(ui, "solver.forget");
    ImGui::EndPopup();
}

}  // namespace

void ViewportPanel::navigate(Ui& ui, Vec2 screen, bool hovered) {
    Camera& camera = ui.work.view();
    if (panning_with_) {
        camera.pan(screen - last_screen_);
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        if (!ImGui::IsMouseDown(*panning_with_)) panning_with_.reset();
    }
    if (!hovered) return;
    if (const double turns = ImGui::GetIO().MouseWheel; turns != 0) {
        ui.work.zoom_to(camera.zoom * std::pow(1.15, turns), screen);
    }
    if (ui.work.play) return;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Middle)) panning_with_ = ImGuiMouseButton_Middle;
    if (ui.space_held && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) panning_with_ = ImGuiMouseButton_Left;
    if (ui.space_held) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
}

void ViewportPanel::edit(Ui& ui, bool hovered) {
    Workspace& work = ui.work;
    const Editing editing = work.editing();
    if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !panning_with_) {
        if (work.workshop && work.workshop->picking) return pick_background(work, pointer_.at);
        if (work.picking_place && !work.workshop) return ask_about(work, pointer_.at);
        pressed_here_ = true;
        work.selected_keys.clear();
        work.canvas.press(editing, pointer_);
    } else if (pressed_here_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        pressed_here_ = false;
        work.canvas.release(editing, pointer_);
    } else if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        work.selected_keys.clear();
        menu_pending_ = work.canvas.right_click(editing, pointer_);
    } else if (hovered || pressed_here_) {
        work.canvas.move(editing, pointer_);
    }
    if (menu_pending_ && !ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
        menu_pending_ = false;
        ImGui::OpenPopup(context_menu);
    }
}

Scene ViewportPanel::draw(Ui& ui, const Box& box) {
    const Panel panel("viewport", box, {}, fixed_content | ImGuiWindowFlags_NoBackground);
    Workspace& work = ui.work;
    ui.widgets["viewport"] = box;
    work.camera().size = work.view().size = box.size();
    if (work.tab().wants_framing && !work.workshop) frame_level(work);

    const bool on_control =
        std::any_of(controls_.begin(), controls_.end(), [](const Box& control) { return control.contains(mouse()); });
    const bool hovered =
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) && !on_control &&
        (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Left) || pressed_here_);
    const Vec2 screen = ImGui::IsMousePosValid() ? mouse() - box.min : last_screen_;
    navigate(ui, screen, hovered);
    last_screen_ = screen;

    const Camera camera = work.view();
    const Modifiers& keys = ui.modifiers;
    if (!ImGui::IsPopupOpen(context_menu))
        pointer_ = {camera.to_world(screen), ui.scale / camera.zoom, keys.shift, keys.ctrl, keys.alt, ui.clicks};
    work.cursor = hovered || ImGui::IsPopupOpen(context_menu) ? std::optional(pointer_.at) : std::nullopt;
    // A click in a paused level edits it, unless the click could be meant as a shot.
    if (work.play && work.play->paused && hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
        !can_shoot(work.play->compiled())) {
        const bool same_view = work.play->camera.turn == Vec2{1, 0};
        hold_play(work);
        if (same_view) edit(ui, hovered);
    } else if (work.play) {
        pressed_here_ = ImGui::IsMouseDown(ImGuiMouseButton_Left) &&
                        (pressed_here_ || (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)));
        work.play->point(screen, pressed_here_);
        ui.hint = std::string("Arrows or A and D move · Space jumps · ") +
                  (can_grapple(work.play->compiled()) ? "E grabs or drops at the mouse · " : "") +
                  (can_shoot(work.play->compiled()) ? "Click fires · " : "") +
                  (can_shoot(work.play->compiled()) && work.play->compiled().player.guns.size() > 1 ? "Q swaps guns · "
                                                                                                    : "") +
                  "R rewinds · " + key_hint(work, "play.pause", work.play->paused ? "resumes" : "pauses") +
                  (work.play->paused ? key_hint(work, "play.edit", "edits") : "") +
                  key_hint(work, "play.step", "steps") + key_hint(work, "play.restart", "restarts") + "Esc stops";
    } else {
        edit(ui, hovered);
        ui.hint = work.workshop && work.workshop->picking
                      ? "Click the picture's background to take its colour · Esc cancels"
                  : work.picking_place && !work.workshop
                      ? "Click a place, to ask whether the player can get there · Esc cancels"
                      : work.canvas.hint(work.editing(), pointer_);
    }

    Scene scene = compose_view(work, pointer_, hovered && !panning_with_ && !ui.space_held);
    if (work.picking_place && hovered && !work.play && !work.workshop)
        draw_label(ui, {{}, "Can the player get here?", palette::amber, true}, mouse() - ui.px(0, 22));
    if (const std::optional<Vec2> marked = std::exchange(ui.marked_point, std::nullopt))
        scene.add({Ring{*marked, 11 * pointer_.pixel, {palette::gold, 0, 2.5}}});
    draw_labels(ui, scene, camera, box);
    controls_ = viewport_overlays(ui, box);
    draw_context_menu(ui);
    return scene;
}

}  // namespace apsis::ui
