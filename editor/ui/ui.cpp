#include "editor/ui/ui.h"

namespace apsis::ui {

void Ui::finish_typing() {
    const std::optional<Typing> done = std::exchange(typing, std::nullopt);
    if (!done) return;
    if (shim::active_item_id() == done->id) shim::deactivate_item();
    if (done->text != done->original) done->commit(work, done->text);
}

void Ui::carry_scrub() {
    Document& document = work.document();
    const bool down = ImGui::IsMouseDown(ImGuiMouseButton_Left);
    // Esc, undo or a loss of focus drops the preview, and that ends the drag.
    if (scrub && ((scrub->shown && !document.previewing()) || (!scrub->started && !down))) scrub.reset();
    if (!scrub) return;
    const double x = ImGui::IsMousePosValid() ? ImGui::GetMousePos().x : scrub->last_x;
    if (!scrub->started && std::abs(x - scrub->last_x) <= px(4)) return;
    if (!std::exchange(scrub->started, true)) {
        typing.reset();
        shim::deactivate_item();
    }
    const double pace = modifiers.shift ? 10 : 1;
    scrub->travel += (x - std::exchange(scrub->last_x, x)) / scale * (modifiers.ctrl ? 0.1 : pace);
    const auto command = [this, now = *scrub] { now.apply(work, now.travel); };
    scrub->shown = true;
    if (down) return document.rehearse(command);
    scrub.reset();
    document.drop_preview();
    command();
}

}  // namespace apsis::ui
