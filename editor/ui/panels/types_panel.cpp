#include "editor/ui/panels/types_panel.h"

#include "core/base/paths.h"
#include "core/level/typing.h"
#include "editor/commands/search_commands.h"
#include "editor/commands/selection_commands.h"
#include "editor/commands/type_commands.h"
#include "editor/document/edits.h"
#include "editor/ui/inspector/typed_value_rows.h"
#include "editor/ui/panels/type_definition_rows.h"
#include "editor/ui/widgets/columns.h"

namespace apsis::ui {
namespace {

/// A line of words in the middle of the panel. Returns the row under it, for buttons.
Box types_message(Ui& ui, const Box& box, std::string_view text, Color color) {
    paint_text(ui.theme.body, {box.min, box.max - ui.px(0, 56)}, text, color, Align::centre);
    const double width = std::min(ui.px(510), box.size().x);
    return box_at(box.centre() - Vec2{width / 2, 0}, {width, ui.px(30)});
}

void offer_first_type(Ui& ui, const Box& box) {
    const Box row =
        types_message(ui, box, "A type is one of the game's own things, such as a chest or a slime.", colors::dim);
    action_button(ui, "type.new", part_of(ui, row, 0, 3), Icon::add, "New type");
    action_button(ui, "type.from_selection", part_of(ui, row, 1, 3), Icon::none, "From the selection");
    action_button(ui, "type.use_file", part_of(ui, row, 2, 3), Icon::folder, "Use a file…");
}

void report_unreadable_types(Ui& ui, const Box& box, const TypeSet& types) {
    const Box row = types_message(ui, box, types.error, colors::bad);
    action_button(ui, "type.use_file", part_of(ui, row, 0, 2), Icon::folder, "Use another file…");
    action_button(ui, "type.stop_using", part_of(ui, row, 1, 2), Icon::none, "Stop using it");
}

void type_commands_menu(Ui& ui, const EntityType& type) {
    const std::string& id = type.id;
    const std::string& name = type.name;
    command_row(ui, "types.place", {.text = "Place it"}, [id](EditorState& state) { choose_type(state, id); });
    command_row(ui, "types.give",
                {.text = "Give it to the selection", .enabled = !ui.state.document().selection().empty()},
                [id](EditorState& state) { set_entity_type(state.document(), state.document().selection(), id); });
    command_row(ui, "types.select", {.text = "Select all of it"}, [name](EditorState& state) {
        select_where(state, [&](const Entity& entity) { return type_name(entity) == name; });
    });
    command_row(ui, "types.uses", {.text = "Where is it used?", .enabled = ui.state.project.has_value()},
                [name](EditorState& state) { find_uses_of_type(state, name); });
    action_rows(ui, {""});
    command_row(ui, "types.duplicate", {.text = "Duplicate"}, [id](EditorState& state) { duplicate_type(state, id); });
    command_row(ui, "types.delete", {.text = "Delete", .aside = "its entities stay"},
                [id](EditorState& state) { delete_type(state, id); });
}

void type_list_row(Ui& ui, const EntityType& type, std::size_t index, bool is_shown) {
    const Box box = box_at(cursor(), {room_across(), ui.px(row_height)});
    push_name(type.id);
    const Touch touched = list_row(ui, "types." + type.name, row_of_type(type, is_shown));
    if (touched.hovered)
        ui.hint = "Click to edit it · Double-click to place it · Drag to reorder · Right-click for more";
    if (touched.clicked && !ui.reordering)
        ui.later(
            [id = type.id, run = ui.clicks == 2 ? choose_type : show_type](EditorState& state) { run(state, id); });
    if (const std::optional<std::size_t> from = reorder(ui, "types", index, box)) {
        ui.later([from, index](EditorState& state) {
            edit_types(state, "Move the type", [&](TypeSet& types) {
                move_within(types.types, *from, index);
                return Result<>();
            });
        });
    }
    if (ImGui::BeginPopupContextItem()) {
        type_commands_menu(ui, type);
        ImGui::EndPopup();
    }
    ImGui::PopID();
}

void type_list(Ui& ui, const TypeSet& types, const EntityType& shown) {
    const Box whole = box_at(cursor(), {room_across(), ui.px(25)});
    Box row = whole;
    if (dropdown(ui, "types.more", take_right(ui, row, ui.px(26)), "")) {
        note(ui, shown.name);
        type_commands_menu(ui, shown);
        action_rows(ui, {""});
        note(ui, paths::file_name(types.path));
        action_rows(ui, {"type.use_file", "type.stop_using"});
        ImGui::EndPopup();
    } else {
        tip(ui, "More", "What can be done with this type, and with " + paths::file_name(types.path) + ".");
    }
    action_button(ui, "type.new", row, Icon::add, "New type");
    end_row(whole);

    shim::begin_child("list", {});
    clipped_rows(ui, types.types.size(),
                 [&](std::size_t i) { type_list_row(ui, *types.types[i], i, types.types[i].get() == &shown); });
    gap(0);
    ImGui::EndChild();
}

}  // namespace

void types_panel(Ui& ui, const Box& box) {
    const TypeSet* types = ui.state.document().level().settings().types.get();
    if (types && !types->error.empty()) return report_unreadable_types(ui, box, *types);
    const SharedType type = shown_type(ui.state);
    if (!type) return offer_first_type(ui, box);
    if (!ui.state.edits_level()) {
        types_message(ui, box, "Return to editing the level to change its types.", colors::dim);
        return;
    }

    constexpr double share_for_list = 0.22;
    Box rest = box;
    scrolling_column("types", take_column(ui, rest, box.size().x * share_for_list),
                     [&] { type_list(ui, *types, *type); });
    // Each type's fields are widgets of their own, so that text typed for one is never shown for another.
    push_name(type->id);
    scrolling_column("type", take_column(ui, rest, rest.size().x / 2 - ui.px(9)),
                     [&] { type_definition_rows(ui, *type); });
    scrolling_column("fields", rest, [&] { field_definition_rows(ui, *type); });
    ImGui::PopID();
}

}  // namespace apsis::ui
