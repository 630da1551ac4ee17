#include "core/base/text.h"
#include "core/level/kind_table.h"
#include "core/scene/palette.h"
#include "editor/commands/type_commands.h"
#include "editor/document/edits.h"
#include "editor/document/type_edits.h"
#include "editor/ui/inspector/typed_value_rows.h"
#include "editor/ui/panels/type_definition_rows.h"

namespace apsis::ui {
namespace {

/// The ids by which a command finds a field, whatever has happened to the types by then.
struct FieldAddress {
    std::string type;
    std::string field;

    /// `change` may fail.
    void edit(EditorState& state, const std::string& label, const std::function<Result<>(TypeField&)>& change) const {
        edit_type(state, label, type, [&](EntityType& changed) {
            TypeField* found = find_by_id(changed.fields, field);
            return found ? change(*found) : Result<>();
        });
    }

    Command changing(std::string label, std::function<void(TypeField&)> change) const {
        return [address = *this, label = std::move(label), change = std::move(change)](EditorState& state) {
            address.edit(state, label, [&](TypeField& changed) {
                change(changed);
                return Result<>();
            });
        };
    }
};

Command changing_fields(const std::string& type, const std::string& label,
                        const std::function<void(EntityType&)>& change) {
    return [=](EditorState& state) {
        edit_type(state, label, type, [&](EntityType& changed) {
            change(changed);
            return Result<>();
        });
    };
}

/// The rows of a menu of the sorts of value. Returns the one that is clicked.
std::optional<ValueType> value_type_menu(Ui& ui, const std::string& name, std::optional<ValueType> current) {
    std::optional<ValueType> chosen;
    for (std::size_t i = 0; i < value_type_names.size(); ++i) {
        const auto type = static_cast<ValueType>(i);
        const Row row{.text = std::string(value_type_label(type)), .selected = type == current};
        if (menu_row(ui, name + "." + std::string(value_type_names[i]), row, 150)) chosen = type;
    }
    return chosen;
}

void field_setting_row(Ui& ui, const FieldAddress& address, const TypeField& field, std::string_view key) {
    const Field<TypeField>& setting = *find_field(type_field_fields(), key);
    const auto apply = [address, &setting](EditorState& state, const Revise& revise) {
        address.edit(state, "Change the field", [&](TypeField& changed) -> Result<> {
            assign(changed, setting, revise(setting.get(changed)));
            if (changed.range().min > changed.range().max)
                return fail("A field's least number cannot be above its greatest.");
            refit_default(changed);
            return {};
        });
    };
    field_row(ui, "type.field.", setting, setting.get(field), {apply});
}

void field_name_row(Ui& ui, const FieldAddress& address, const TypeField& field) {
    const Box box =
        begin_row(ui, "Name", "What levels and the game know it by. Every level of the project follows a change.");
    const auto rename = [address](EditorState& state, const std::string& typed) {
        edit_type(state, "Rename the field", address.type,
                  [&](EntityType& type) { return rename_field(type, address.field, std::string(trimmed(typed))); });
    };
    text_entry(ui, "type.field.name", box, {field.name, "", "", rename});
    end_row(box);
}

void holds_row(Ui& ui, const FieldAddress& address, const TypeField& field) {
    const Box box = begin_row(
        ui, "Holds", "What sort of value it holds. An entity's value that no longer fits is listed as a problem.");
    if (dropdown(ui, "type.field.type", box, value_type_label(field.type))) {
        if (const std::optional<ValueType> chosen = value_type_menu(ui, "type.field.type", field.type))
            ui.later(address.changing("Change the field",
                                      [chosen](TypeField& changed) { set_value_type(changed, *chosen); }));
        ImGui::EndPopup();
    }
    end_row(box);
}

void enum_value_row(Ui& ui, const FieldAddress& address, const TypeField& field, std::size_t index) {
    const EnumValue& value = field.values[index];
    const std::string name = "type.field.value." + std::to_string(index + 1);
    const Box whole = box_at(cursor(), {room_across(), ui.px(25)});
    Box row{whole.min + ui.px(40, 0), whole.max};
    if (button(ui, name + ".remove", take_right(ui, row, ui.px(22)), Icon::remove, "", Look::quiet,
               field.values.size() > 1))
        ui.later(address.changing("Remove the value",
                                  [id = value.id](TypeField& changed) { remove_enum_value(changed, id); }));
    tip(ui, "Remove the value", "An entity that has it as its own is then listed as a problem.");
    if (button(ui, name + ".up", take_right(ui, row, ui.px(22)), Icon::parent, "", Look::quiet, index > 0))
        ui.later(address.changing("Move the value",
                                  [index](TypeField& changed) { move_within(changed.values, index, index - 1); }));
    tip(ui, "Move the value up", "");
    const auto rename = [address, id = value.id](EditorState& state, const std::string& typed) {
        address.edit(state, "Rename the value",
                     [&](TypeField& changed) { return rename_enum_value(changed, id, std::string(trimmed(typed))); });
    };
    text_entry(ui, name, row, {value.name, "", "", rename});
    tip(ui, "The value's name", "Every level of the project follows a change.");
    end_row(whole);
}

void enum_value_rows(Ui& ui, const FieldAddress& address, const TypeField& field) {
    const Box whole = begin_row(ui, "Values", "What there is to choose from.");
    Box box = whole;
    if (button(ui, "type.field.add_value", take_right(ui, box, ui.px(22)), Icon::add, "", Look::quiet)) {
        ui.later(address.changing("Add a value", [](TypeField& changed) { add_enum_value(changed, fresh_id({})); }));
        ui.focus_wanted = "type.field.value." + std::to_string(field.values.size() + 1);
        ui.hold_input();
    }
    tip(ui, "Add a value", "");
    paint_text(ui.theme.body, {box.min + ui.px(8, 0), box.max}, counted(field.values.size(), "value"), colors::dim);
    end_row(whole);
    for (std::size_t i = 0; i < field.values.size(); ++i) enum_value_row(ui, address, field, i);
}

void refers_to_row(Ui& ui, const FieldAddress& address, const TypeField& field) {
    const Field<TypeField>& setting = *find_field(type_field_fields(), "refers_to");
    const Box box = begin_row(ui, setting.label, setting.help);
    const auto offer = [&](const std::string& name, Row row) {
        row.selected = name == field.refers_to;
        command_row(ui, "type.field.refers_to." + name, row,
                    address.changing("Change the field", [name](TypeField& changed) { changed.refers_to = name; }));
    };
    if (dropdown(ui, "type.field.refers_to", box, field.refers_to.empty() ? "Anything" : field.refers_to)) {
        offer("", {.text = "Anything"});
        for (const SharedType& type : usable_types(ui.state)->types) offer(type->name, row_of_type(*type, false));
        for (const KindInfo& kind : known_kinds())
            offer(std::string(kind.key), {Icon{kind.icon}, color_of(kind.blank), std::string(kind.label), "built in"});
        ImGui::EndPopup();
    }
    end_row(box);
}

void field_default_rows(Ui& ui, const FieldAddress& address, const TypeField& field) {
    const ChangeItems change = [address, type = field.type](EditorState& state,
                                                            const std::function<void(FieldItems&)>& edit) {
        address.changing("Change the default", [&](TypeField& changed) {
            if (changed.type == type) change_default(changed, edit);
        })(state);
    };
    typed_value_rows(ui, {"type.field.default", "Default", field, unpacked(field.default_value).value().items, change});
}

bool can_be_empty(const TypeField& field) {
    return field.is_list ||
           (field.type != ValueType::choice && std::holds_alternative<std::string>(blank_item(field.type)));
}

void open_field_rows(Ui& ui, const FieldAddress& address, const TypeField& field) {
    push_name(field.id);
    gap(0);
    ImGui::Indent(im(ui.px(12, 0)).x);
    field_name_row(ui, address, field);
    holds_row(ui, address, field);
    if (field.type == ValueType::choice) enum_value_rows(ui, address, field);
    // An id means nothing in another level, so a reference starts empty.
    if (field.type == ValueType::entity) {
        refers_to_row(ui, address, field);
    } else {
        field_default_rows(ui, address, field);
    }
    if (field.is_number()) {
        field_setting_row(ui, address, field, "min");
        field_setting_row(ui, address, field, "max");
        if (!field.is_list) field_setting_row(ui, address, field, "radius");
    }
    field_setting_row(ui, address, field, "list");
    if (can_be_empty(field)) field_setting_row(ui, address, field, "required");
    field_setting_row(ui, address, field, "help");
    ImGui::Unindent(im(ui.px(12, 0)).x);
    ImGui::PopID();
}

void field_heading_row(Ui& ui, const EntityType& type, std::size_t index, bool is_open) {
    const TypeField& field = type.fields[index];
    const std::string name = "type.fields." + field.name;
    const Row row{.icon = is_open ? Icon::expanded : Icon::collapsed,
                  .text = field.name,
                  .aside = std::string(value_type_label(field.type)) + (field.is_list ? " list" : ""),
                  .selected = is_open,
                  .margin = 52};
    if (list_row(ui, name, row).clicked)
        ui.later([id = is_open ? "" : field.id](EditorState& state) { state.type_editing.field = id; });
    tip(ui, field.name, field.help.empty() ? "Click to open its definition." : field.help);
    if (index > 0) {
        if (row_button(ui, name + ".up", 1, Icon::parent, colors::faint))
            ui.later(changing_fields(type.id, "Move the field",
                                     [index](EntityType& changed) { move_within(changed.fields, index, index - 1); }));
        tip(ui, "Move the field up", "The inspector shows the fields in this order.");
    }
    if (row_button(ui, name + ".remove", 0, Icon::close, colors::faint)) {
        ui.later(changing_fields(type.id, "Remove the field", [id = field.id](EntityType& changed) {
            std::erase_if(changed.fields, [&](const TypeField& each) { return each.id == id; });
        }));
    }
    tip(ui, "Remove the field", "An entity with a value of its own keeps that as a plain property.");
}

void add_field_row(Ui& ui, const EntityType& type) {
    const Box whole = box_at(cursor(), {room_across(), ui.px(25)});
    Box row = whole;
    const Box menu = take_right(ui, row, ui.px(130));
    paint_text(ui.theme.caption, row, "FIELDS", colors::dim);
    const bool is_open = dropdown(ui, "type.add_field", menu, "Add a field…");
    if (is_open) {
        if (const std::optional<ValueType> chosen = value_type_menu(ui, "type.add_field", std::nullopt)) {
            const std::string id = fresh_id({});
            ui.later(
                changing_fields(type.id, "Add a field", [=](EntityType& changed) { add_field(changed, *chosen, id); }));
            ui.later([id](EditorState& state) { state.type_editing.field = id; });
            ui.focus_wanted = "type.field.name";
            ui.hold_input();
        }
        ImGui::EndPopup();
    } else {
        tip(ui, "Add a field", "A value that each entity of the type has, for the game to read.");
    }
    end_row(whole);
}

}  // namespace

void field_definition_rows(Ui& ui, const EntityType& type) {
    // The name that is to take the keyboard is that of a field which is not there until the next frame.
    const bool was_awaiting_focus = ui.focus_wanted == "type.field.name";
    add_field_row(ui, type);
    const bool has_just_added = !was_awaiting_focus && ui.focus_wanted == "type.field.name";
    shim::begin_child("fields", {});
    for (std::size_t i = 0; i < type.fields.size(); ++i) {
        const bool is_open = type.fields[i].id == ui.state.type_editing.field && !has_just_added;
        if (is_open && was_awaiting_focus) ImGui::SetScrollFromPosY(im(cursor()).y - ImGui::GetWindowPos().y, 0);
        field_heading_row(ui, type, i, is_open);
        if (is_open) open_field_rows(ui, {type.id, type.fields[i].id}, type.fields[i]);
    }
    if (type.fields.empty()) note(ui, "None yet. A chest might have gold, and a guard a route.");
    gap(0);
    ImGui::EndChild();
}

}  // namespace apsis::ui
