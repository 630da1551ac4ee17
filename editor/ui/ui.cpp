#include "editor/ui/ui.h"

namespace apsis::ui {

void Ui::finish_typing() {
    const std::optional<Typing> done = std::exchange(typing, std::nullopt);
    if (!done) return;
    if (shim::active_item_id() == done->id) shim::deactivate_item();
    if (done->text != done->original) done->commit(work, done->text);
}

}  // namespace apsis::ui
