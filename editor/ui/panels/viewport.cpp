#include "editor/ui/panels/viewport.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/scene/palette.h"
#include "core/scene/play_overlays.h"
#include "core/sim/actors/moves.h"
#include "editor/actions/action_table.h"
#include "editor/commands/camera_commands.h"
#include "editor/commands/pointer_commands.h"
#include "editor/ui/panels/playtests/playtest_overlays.h"
#include "editor/ui/panels/selection_menu.h"
#include "editor/ui/panels/viewport_overlays.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {
namespace {

constexpr const char* context_menu = "view menu";

/// The window is begun twice in a frame: for its input, and then for its drawing.
Panel viewport_window(const Box& box) {
    return {"viewport", box, {}, fixed_content | ImGuiWindowFlags_NoBackground};
}

const shim::Font& font_of(const Ui& ui, const Label& label) {
    return label.text.size() == 1 ? ui.theme.caption : ui.theme.small;
}

Box label_box(const Ui& ui, const Label& label, Vec2 at) {
    const Vec2 half{text_width(font_of(ui, label), label.text) / 2 + ui.px(8), ui.px(10)};
    return {at - half, at + half};
}

void paint_label(const Ui& ui, const Label& label, const Box& box) {
    const double corner = box.size().y / 2;
    if (label.framed) {
        paint_box(box, colors::sunken, corner);
        paint_frame(box, label.color, corner);
    } else if (label.text.size() > 1) {
        paint_box({box.min + ui.px(4, 3), box.max - ui.px(4, 2)}, colors::sunken.faded(0.6), ui.px(4));
    }
    paint_text(font_of(ui, label), box, label.text, label.color, Align::centre);
}

/// Moves a box down until it is clear of the others, but not so far that it leaves what it labels.
Box moved_clear_of(const Ui& ui, Box box, const std::vector<Box>& others) {
    constexpr int most_steps = 12;
    const auto is_covered = [&](const Box& other) { return other.overlaps(box); };
    for (int step = 0; step < most_steps && std::ranges::any_of(others, is_covered); ++step)
        box = box.moved(ui.px(0, 6));
    return box;
}

void draw_labels(const Ui& ui, const Scene& scene, const Box& view) {
    // A badge of a word stays on its thing. Only sentences make way, and only so many, since each looks at all others.
    constexpr std::size_t longest_badge = 8;
    constexpr std::size_t most_sentences = 64;
    std::vector<Box> sentences;
    for (const auto& part : scene.parts) {
        for (const Shape& shape : *part) {
            const auto* label = std::get_if<Label>(&shape);
            if (!label) continue;
            const Vec2 at = view.min + ui.state.view().to_screen(label->at);
            if (!view.contains(at)) continue;
            Box box = label_box(ui, *label, at);
            if (label->framed && label->text.size() > longest_badge && sentences.size() < most_sentences) {
                box = moved_clear_of(ui, box, sentences);
                sentences.push_back(box);
            }
            paint_label(ui, *label, box);
        }
    }
}

std::string play_hint(const Preferences& preferences, const Play& run) {
    std::string hint = "Arrows or A and D move · Space jumps · ";
    const auto add_action = [&](std::string_view action, std::string_view does) {
        const std::string key = shortcut_text(preferences, find_action(action));
        if (!key.empty()) hint += fmt::format("{} {} · ", key, does);
    };
    const MovesView moves = moves_in(run.compiled(), run.state());
    if (moves.can_climb) hint += "Up and Down climb · ";
    if (moves.can_fall_fast) hint += "Down falls fast · ";
    if (moves.can_dash) hint += "X or Shift dashes · ";
    if (can_grapple(run.compiled(), run.state())) hint += "E grabs or drops at the mouse · ";
    if (can_shoot(run.compiled(), run.state())) hint += "Click fires · ";
    if (can_shoot(run.compiled(), run.state()) && run.tuning().guns.size() > 1) hint += "Q swaps guns · ";
    hint += "R rewinds · ";
    add_action("play.pause", run.paused ? "resumes" : "pauses");
    if (run.paused) add_action("play.edit", "edits");
    add_action("play.step", "steps");
    add_action("play.restart", "restarts");
    return hint + "Esc stops";
}

std::string view_hint(const EditorState& state, const View& view) {
    if (state.play()) return play_hint(state.preferences, *state.play());
    if (state.asks_place()) return "Click a place, to ask whether the player can get there · Esc cancels";
    if (state.workshop() && state.workshop()->picks_background)
        return "Click the picture's background to take its colour · Esc cancels";
    return view.tool_hint;
}

}  // namespace

bool ViewportPanel::is_hovered() const {
    const bool on_control = std::ranges::any_of(controls_, [](const Box& box) { return box.contains(mouse()); });
    const bool was_pressed_elsewhere =
        ImGui::IsMouseDown(ImGuiMouseButton_Left) && !ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !pressed_here_;
    return ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) && !on_control &&
           !was_pressed_elsewhere;
}

Camera ViewportPanel::navigate(Ui& ui, const Box& box, Vec2 screen) {
    constexpr double zoom_per_notch = 1.15;
    Camera camera = ui.state.view();
    camera.size = box.size();
    ui.later([size = box.size()](EditorState& state) { resize_view(state, size); });
    if (panning_with_) {
        const Vec2 move = screen - last_screen_;
        camera.pan(move);
        ui.later([move](EditorState& state) { state.view().pan(move); });
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        if (!ImGui::IsMouseDown(*panning_with_)) panning_with_.reset();
    }
    if (!hovered_) return camera;
    const double notches = ImGui::GetIO().MouseWheel;
    if (notches != 0) {
        const double zoom = camera.zoom * std::pow(zoom_per_notch, notches);
        camera.zoom_about(screen, zoom);
        ui.later([zoom, screen](EditorState& state) { zoom_view(state, zoom, screen); });
    }
    if (ui.state.play()) return camera;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Middle)) panning_with_ = ImGuiMouseButton_Middle;
    if (ui.space_held && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) panning_with_ = ImGuiMouseButton_Left;
    if (ui.space_held) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    return camera;
}

void ViewportPanel::use_buttons(Ui& ui) {
    const auto post = [&](void (*command)(EditorState&, const Pointer&)) {
        ui.later([command, pointer = pointer_](EditorState& state) { command(state, pointer); });
    };
    if (hovered_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !panning_with_) {
        pressed_here_ = true;
        post(press_in_view);
    } else if (pressed_here_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        pressed_here_ = false;
        post(release_in_view);
    } else if (hovered_ && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        post(right_click_in_view);
    } else if (hovered_ || pressed_here_) {
        post(move_in_view);
    }
}

ViewPointer ViewportPanel::take_input(Ui& ui, const Box& box) {
    const Panel window = viewport_window(box);
    hovered_ = is_hovered();
    const Vec2 screen = ImGui::IsMousePosValid() ? mouse() - box.min : last_screen_;
    const Camera camera = navigate(ui, box, screen);
    last_screen_ = screen;

    // The context menu's actions act where it was opened.
    const bool has_menu = ImGui::IsPopupOpen(context_menu);
    const Modifiers& keys = ui.modifiers;
    if (!has_menu)
        pointer_ = {camera.to_world(screen), ui.scale / camera.zoom, keys.shift, keys.ctrl, keys.alt, ui.clicks};
    const std::optional<Vec2> cursor = hovered_ || has_menu ? std::optional(pointer_.at) : std::nullopt;
    ui.later([cursor](EditorState& state) { state.screen.cursor = cursor; });
    use_buttons(ui);
    ui.later([screen, firing = pressed_here_](EditorState& state) {
        if (state.play()) state.play()->point(screen, firing);
    });
    return {pointer_, hovered_ && !panning_with_ && !ui.space_held};
}

void ViewportPanel::draw_context_menu(Ui& ui) const {
    if (ui.state.screen.wants_context_menu && !ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
        ImGui::OpenPopup(context_menu);
        ui.later([](EditorState& state) { state.screen.wants_context_menu = false; });
    }
    if (!ImGui::BeginPopup(context_menu)) return;
    selection_menu(ui);
    action_rows(ui, {"", "play.from_cursor", "solver.ask"});
    if (ui.state.tab().questions.place) action_row(ui, "solver.forget");
    ImGui::EndPopup();
}

void ViewportPanel::draw(Ui& ui, const Box& box, View& view) {
    const Panel window = viewport_window(box);
    ui.widgets["viewport"] = box;
    ui.hint = view_hint(ui.state, view);
    if (ui.state.asks_place() && hovered_) {
        const Label question{{}, "Can the player get here?", palette::amber, true};
        paint_label(ui, question, label_box(ui, question, mouse() - ui.px(0, 22)));
    }
    if (ui.marked_point) view.scene.add({Ring{*ui.marked_point, 11 * pointer_.pixel, {palette::gold, 0, 2.5}}});
    ui.marked_point.reset();
    draw_labels(ui, view.scene, box);
    note_pins(ui, box, view.playtests, controls_, hovered_);
    controls_ = viewport_overlays(ui, box, view.playtests);
    draw_context_menu(ui);
}

}  // namespace apsis::ui
