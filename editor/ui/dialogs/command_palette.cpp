#include "editor/ui/dialogs/command_palette.h"
#include "core/scene/palette.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {
namespace {

void choose(Ui& ui, const Found& found) {
    ui.later([run = found.run](EditorState& state) {
        state.dialogs.overlay = Overlay::none;
        run(state);
    });
}

Icon icon_of_sort(Found::Sort sort) {
    if (sort == Found::Sort::file) return Icon::recent;
    return sort == Found::Sort::setting ? Icon::level : Icon::action;
}

}  // namespace

void CommandPalette::draw(Ui& ui) {
    const std::string key = std::exchange(ui.list_key, {});
    if (!begin_overlay(ui, Overlay::palette, "palette", 600)) return searched_.reset();
    if (!searched_) {
        typed_.clear();
        take_focus(ui);
    }
    live_text(ui, "palette.search", box_at(cursor(), {room_across(), ui.px(34)}), typed_,
              "Find an action, a setting, an entity or a recent file");
    const bool is_new = searched_ != typed_;
    searched_ = typed_;
    if (is_new) {
        found_ = search_everything(ui.state, typed_);
        chosen_ = 0;
    }
    if (!found_.empty())
        chosen_ = (chosen_ + found_.size() + (key == "Down" ? 1 : 0) - (key == "Up" ? 1 : 0)) % found_.size();
    if (key == "Enter" && !found_.empty()) choose(ui, found_[chosen_]);

    gap(0);
    shim::begin_child("found", im({0, std::min(ui.px(12 * row_height), ImGui::GetIO().DisplaySize.y - ui.px(200))}));
    if (is_new || !key.empty()) scroll_to_row(ui, chosen_);
    clipped_rows(ui, found_.size(), [&](std::size_t i) {
        const Found& found = found_[i];
        const Entity* entity = found.entity ? ui.state.document().level().entities().find(*found.entity) : nullptr;
        Row row{icon_of_sort(found.sort), colors::faint, found.label, found.aside, i == chosen_};
        if (entity) {
            row.icon = icon_of(*entity);
            row.icon_color = color_of(*entity);
        }
        if (list_row(ui, "found." + std::to_string(i), row).clicked) choose(ui, found);
    });
    ImGui::EndChild();
    paint_text(ui.theme.small, take_row(ui.px(20)), found_.empty() ? "Nothing matches." : found_[chosen_].help,
               colors::dim);
    ImGui::EndPopup();
}

}  // namespace apsis::ui
