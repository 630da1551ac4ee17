#include "editor/ui/shell/field_input.h"

namespace apsis::ui {
namespace {

/// How much a px of the pointer's travel counts for.
double pace_under(Modifiers held) {
    constexpr double fine = 0.1;
    constexpr double fast = 10;
    if (held.ctrl) return fine;
    return held.shift ? fast : 1;
}

}  // namespace

void finish_typing(Ui& ui, EditorController& editor) {
    if (!ui.typing) return;
    const Typing done = std::move(*ui.typing);
    ui.typing.reset();
    if (shim::active_item_id() == done.id) shim::deactivate_item();
    if (done.text != done.original) editor.run([&](EditorState& state) { done.commit(state, done.text); });
}

void carry_scrub(Ui& ui, EditorController& editor) {
    // A press that goes no further than this is a click, to type in the field.
    constexpr double click_slop = 4;
    if (!ui.scrub) return;
    Scrub& scrub = *ui.scrub;
    const bool is_held = ImGui::IsMouseDown(ImGuiMouseButton_Left);
    // Esc, undo or a loss of focus drops the preview, and that ends the drag.
    const bool was_cancelled = scrub.shown && !ui.state.document().previewing();
    if (was_cancelled || (!scrub.started && !is_held)) return ui.scrub.reset();

    const double x = ImGui::IsMousePosValid() ? ImGui::GetMousePos().x : scrub.last_x;
    if (!scrub.started) {
        if (std::abs(x - scrub.last_x) <= ui.px(click_slop)) return;
        scrub.started = true;
        ui.typing.reset();
        shim::deactivate_item();
    }
    scrub.travel += (x - scrub.last_x) / ui.scale * pace_under(ui.modifiers);
    scrub.last_x = x;
    scrub.shown = true;
    const Command command = [now = scrub](EditorState& state) { now.apply(state, now.travel); };
    if (is_held) return editor.rehearse(command);
    ui.scrub.reset();
    editor.run([](EditorState& state) { state.document().drop_preview(); });
    editor.run(command);
}

}  // namespace apsis::ui
