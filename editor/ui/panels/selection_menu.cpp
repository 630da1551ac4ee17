#include "editor/ui/panels/selection_menu.h"

#include "editor/actions/action_table.h"
#include "editor/commands/cell_commands.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {

void selection_menu(Ui& ui) {
    const Document& document = ui.state.document();
    if (cells_in_hand(ui.state)) {
        return action_rows(ui, {"edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete", "",
                                "arrange.flip_x", "arrange.flip_y", "arrange.rotate_right", "arrange.rotate_left", "",
                                "level.tiles_as_brush", "level.tiles_keep"});
    }
    if (document.selection().empty())
        return action_rows(ui, {"edit.paste", "edit.paste_in_place", "edit.select_all", "view.frame_all"});
    const auto if_available = [&](std::initializer_list<std::string_view> ids) {
        for (const std::string_view id : ids) {
            if (is_available(ui.state, find_action(id))) action_row(ui, id);
        }
    };
    const Entity* first = document.level().entities().find(*document.selection().begin());
    action_rows(ui, {"edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete"});
    if_available({"edit.delete_alone"});
    action_rows(ui, {"", "arrange.make_child"});
    if_available({"arrange.release"});
    if (document.selected() && first->is<Ground>()) action_row(ui, "level.workshop");
    if_available({"prefab.edit", "prefab.unpack", "prefab.revert", "prefab.apply", "edit.rename", "arrange.group"});
    if (first && !first->group.empty()) action_row(ui, "arrange.ungroup");
    if_available({"arrange.unite", "arrange.subtract", "arrange.smooth", "project.find_uses"});
    if_available({"motion.spin", "motion.orbit", "motion.stop"});
    if_available({first && first->is<Decor>() ? "art.animate_decor" : "art.skin_selection"});
    if_available({"type.edit", "type.from_selection"});
    action_rows(ui, {"edit.save_prefab", "", "arrange.rotate_right", "arrange.flip_x", "arrange.flip_y",
                     "arrange.to_front", "arrange.to_back", "view.frame_selection"});
}

}  // namespace apsis::ui
