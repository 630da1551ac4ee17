#include "core/base/text.h"
#include "editor/commands/notices.h"
#include "editor/document/edits.h"
#include "editor/document/property_edits.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {
namespace {

/// In the order of PropertySort.
const std::array<FieldInfo, 7>& sort_fields() {
    constexpr Range wide{-1e14, 1e14};
    static const std::array<FieldInfo, 7> fields{{
        {.key = "plain_text", .label = "Text", .absent = "Value", .type = FieldType::text},
        {.key = "number", .label = "Number", .range = wide},
        {.key = "int", .label = "Whole number", .range = wide, .type = FieldType::integer},
        {.key = "bool", .label = "Yes or no", .type = FieldType::boolean},
        {.key = "color", .label = "Colour", .meaning = Meaning::color, .type = FieldType::text},
        {.key = "file", .label = "File", .meaning = Meaning::path, .type = FieldType::text},
        {.key = "entity", .label = "Entity", .meaning = Meaning::entity, .type = FieldType::text},
    }};
    return fields;
}

Value value_of(const Property& property) {
    return std::visit([](const auto& held) { return Value(held); }, property.value);
}

/// Returns whether one was chosen.
bool sort_rows(Ui& ui, const std::string& widget, const std::string& name, std::optional<PropertySort> current,
               const ChangeProperties& change) {
    for (std::size_t i = 0; i < sort_fields().size(); ++i) {
        const auto sort = static_cast<PropertySort>(i);
        const FieldInfo& field = sort_fields()[i];
        if (!menu_row(ui, widget + "." + std::string(field.key),
                      {.text = std::string(field.label), .selected = sort == current}, 150))
            continue;
        ui.later(
            [=](EditorState& state) { change(state, [&](Properties& all) { set_property_sort(all, name, sort); }); });
        return true;
    }
    return false;
}

void property_row(Ui& ui, const std::string& prefix, const Property& property, const ChangeProperties& change,
                  bool mixed) {
    const std::string name = property.name;
    const std::string widget = prefix + name;
    const std::optional<PropertySort> sort = sort_of(property);
    const Box whole = box_at(cursor(), {room_across(), ui.px(25)});
    Box value{whole.min + Vec2{std::round(whole.size().x * 0.36), 0}, whole.max};
    const auto rename = [=, &ui](EditorState& state, const std::string& typed) {
        bool renamed = true;
        change(state, [&](Properties& all) {
            const bool renamed_here = rename_property(all, name, std::string(trimmed(typed)));
            renamed = renamed && renamed_here;
        });
        // Its widgets go by its name, so the one that Tab has just reached is gone.
        if (renamed && ui.tabbed) ui.focus_wanted = prefix + std::string(trimmed(typed));
        if (!renamed) warn(state.notice, "A property needs a name that no other there has.");
    };
    text_entry(ui, widget + ".name", {whole.min, {value.min.x - ui.px(4), whole.max.y}}, {name, "", "Name", rename});
    tip(ui, "The property's name", sort ? sort_fields()[static_cast<std::size_t>(*sort)].label : "");
    const Box menu = take_right(ui, value, ui.px(24));
    if (sort) {
        const ApplyValue apply{[=](EditorState& state, const Revise& revise) {
            change(state, [&](Properties& all) {
                Property* held = find_property(all, name);
                if (!held || sort_of(*held) != sort) return;
                const Value changed = revise(value_of(*held));
                std::visit([&](auto& part) { part = std::get<std::decay_t<decltype(part)>>(changed); }, held->value);
            });
        }};
        value_editor({ui, widget, value, sort_fields()[static_cast<std::size_t>(*sort)], apply, {mixed}},
                     value_of(property));
    } else {
        paint_text(ui.theme.small, value, std::get<std::string>(property.value), colors::dim);
    }
    if (dropdown(ui, widget + ".menu", menu, "")) {
        sort_rows(ui, widget + ".menu", name, sort, change);
        action_rows(ui, {""});
        if (menu_row(ui, widget + ".remove", {.text = "Remove"}, 150))
            ui.later([=](EditorState& state) {
                change(state,
                       [&](Properties& all) { std::erase_if(all, [&](const Property& p) { return p.name == name; }); });
            });
        ImGui::EndPopup();
    }
    end_row(whole);
}

}  // namespace

void property_rows(Ui& ui, const std::string& prefix, const Properties& properties, const ChangeProperties& change,
                   const std::set<std::string>& mixed) {
    const Box box =
        begin_row(ui, "Properties", "Values of the game's own. They are saved and exported, and play ignores them.");
    if (dropdown(ui, prefix + "add_property", box, "Add one…", colors::dim)) {
        const std::string name = unused_name("name", [&](const std::string& tried) {
            return std::ranges::find(properties, tried, &Property::name) != properties.end();
        });
        if (sort_rows(ui, prefix + "add_property", name, std::nullopt, change)) {
            ui.focus_wanted = prefix + "property." + name + ".name";
            ui.hold_input();
        }
        ImGui::EndPopup();
    }
    end_row(box);
    for (const Property& property : properties)
        property_row(ui, prefix + "property.", property, change, mixed.contains(property.name));
}

}  // namespace apsis::ui
