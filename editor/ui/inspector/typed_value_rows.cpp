#include "editor/ui/inspector/typed_value_rows.h"

#include "core/base/limits.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/level/kind_table.h"
#include "core/level/typing.h"
#include "core/scene/palette.h"
#include "editor/document/edits.h"

namespace apsis::ui {
namespace {

/// One item of a field, as the editors of built-in fields want it described.
struct ItemInfo {
    std::string label;
    FieldInfo info;
};

std::shared_ptr<const ItemInfo> item_info_for(const TypeField& field) {
    auto item = std::make_shared<ItemInfo>(ItemInfo{field.name});
    FieldInfo& info = item->info;
    info.key = value_type_names[static_cast<std::size_t>(field.type)];
    info.label = item->label;
    info.type = FieldType::text;
    if (field.is_number()) {
        info.type = field.type == ValueType::integer ? FieldType::integer : FieldType::number;
        info.range = {field.range().min, std::max(field.range().min, field.range().max)};
    }
    if (field.has_radius_handle()) info.unit = "px";
    if (field.type == ValueType::boolean) info.type = FieldType::boolean;
    if (field.type == ValueType::color) {
        info.meaning = Meaning::color;
        info.absent = "None";
    }
    if (field.type == ValueType::file) info.meaning = Meaning::path;
    if (field.type == ValueType::point) {
        info.type = FieldType::vector;
        info.unit = "px";
        info.range = {-limits::coordinate, limits::coordinate};
    }
    return item;
}

Value as_field_value(const FieldItem& item) {
    return std::visit([](const auto& held) { return Value(held); }, item);
}

/// It holds `item`, since an editor's commands read that after the frame has ended.
ApplyValue applying_to_item(const ChangeItems& change, std::size_t index, const std::shared_ptr<const ItemInfo>& item) {
    return {[change, index, item](EditorState& state, const Revise& revise) {
        change(state, [&](FieldItems& items) {
            if (index >= items.size()) return;
            const Value changed = revise(as_field_value(items[index]));
            std::visit([&](auto& held) { held = std::get<std::decay_t<decltype(held)>>(changed); }, items[index]);
        });
    }};
}

void enum_editor(const FieldEditor& e, const TypeField& field, const std::string& chosen) {
    const Color ink = find_by_name(field.values, chosen) ? colors::text : colors::bad;
    if (!dropdown(e.ui, e.name, e.box, e.mixed.any() ? "Mixed" : chosen, e.mixed.any() ? colors::dim : ink)) return;
    for (const EnumValue& value : field.values) {
        if (menu_row(e.ui, e.name + "." + value.name, {.text = value.name, .selected = value.name == chosen}, 130))
            e.set_later(value.name);
    }
    ImGui::EndPopup();
}

void item_editor(Ui& ui, const TypedValue& value, std::size_t index, const std::string& name, const Box& box) {
    const TypeField& field = value.field;
    const FieldItem& item = value.items[index];
    const std::shared_ptr<const ItemInfo> described = item_info_for(field);
    const FieldEditor editor{ui,
                             name,
                             box,
                             described->info,
                             applying_to_item(value.change, index, described),
                             {value.is_mixed, value.is_mixed}};
    if (field.type == ValueType::choice) return enum_editor(editor, field, std::get<std::string>(item));
    if (field.type != ValueType::entity) return value_editor(editor, as_field_value(item));
    const TypeSet* types = ui.state.document().level().settings().types.get();
    entity_editor(editor, std::get<std::string>(item),
                  [&](const Entity& target) { return may_refer_to(field, target, types); });
}

void change_items_later(Ui& ui, const TypedValue& value, std::function<void(FieldItems&)> change) {
    ui.later([to = value.change, change = std::move(change)](EditorState& state) { to(state, change); });
}

/// A new point lies a little past the last, where it can be seen and dragged.
FieldItem next_item_for(const TypedValue& value) {
    constexpr Vec2 step{64, 0};
    if (value.field.type != ValueType::point) return first_item_for(value.field);
    return tidy((value.items.empty() ? Vec2{} : std::get<Vec2>(value.items.back())) + step);
}

void list_item_row(Ui& ui, const TypedValue& value, std::size_t index) {
    const Box whole = box_at(cursor(), {room_across(), ui.px(25)});
    const std::string name = value.name + "." + std::to_string(index + 1);
    Box row{whole.min + ui.px(40, 0), whole.max};
    paint_text(ui.theme.small, {whole.min, {row.min.x - ui.px(8), row.max.y}}, std::to_string(index + 1), colors::dim,
               Align::right);
    if (button(ui, name + ".remove", take_right(ui, row, ui.px(22)), Icon::remove, "", Look::quiet)) {
        change_items_later(ui, value, [index](FieldItems& items) {
            if (index < items.size()) items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
        });
    }
    tip(ui, "Remove the item", "");
    if (button(ui, name + ".up", take_right(ui, row, ui.px(22)), Icon::parent, "", Look::quiet, index > 0))
        change_items_later(ui, value, [index](FieldItems& items) { move_within(items, index, index - 1); });
    tip(ui, "Move the item up", "");
    item_editor(ui, value, index, name, row);
    end_row(whole);
}

/// Lists that differ cannot share rows, so several entities get theirs only if they agree.
void list_rows(Ui& ui, const TypedValue& value, const Box& box) {
    Box row = box;
    if (button(ui, value.name + ".add", take_right(ui, row, ui.px(22)), Icon::add, "", Look::quiet))
        change_items_later(ui, value, [item = next_item_for(value)](FieldItems& items) { items.push_back(item); });
    tip(ui, "Add an item", "At the end of the list.");
    const std::string count = value.items.empty() ? "None" : counted(value.items.size(), "item");
    paint_text(ui.theme.body, {row.min + ui.px(8, 0), row.max}, value.is_mixed ? "Mixed" : count, colors::dim);
    end_row(box);
    if (value.is_mixed) return;

    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(value.items.size()), im(ui.px(0, 25)).y + ImGui::GetStyle().ItemSpacing.y);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i)
            list_item_row(ui, value, static_cast<std::size_t>(i));
    }
}

/// "Whole number, 1 to 10", for a field's tooltip.
std::string field_summary(const TypeField& field) {
    std::string summary(value_type_label(field.type));
    if (field.is_list) summary += " list";
    if (field.min && field.max) return summary + ", " + number_text(*field.min) + " to " + number_text(*field.max);
    if (field.min) return summary + ", at least " + number_text(*field.min);
    return field.max ? summary + ", at most " + number_text(*field.max) : summary;
}

}  // namespace

void typed_value_rows(Ui& ui, const TypedValue& value) {
    const std::string summary = field_summary(value.field);
    const Box box = begin_row(ui, value.label, value.field.help, summary);
    if (value.field.is_list) return list_rows(ui, value, box);
    item_editor(ui, value, 0, value.name, box);
    end_row(box);
    tip(ui, value.label, value.field.help, summary);
}

std::string_view value_type_label(ValueType type) {
    constexpr std::array<std::string_view, value_type_names.size()> labels{
        "Number", "Whole number", "Text", "Yes or no", "Colour", "File", "Point", "Reference", "Enum"};
    return labels[static_cast<std::size_t>(type)];
}

void paint_type_badge(Ui& ui, const Box& square, const EntityType& type) {
    const Texture* texture = type.image.empty() ? nullptr : ui.pictures.file(type.image);
    if (!texture)
        return paint_icon(ui.theme.large_icons, square.centre(), Icon{icon_code_of(type)}, color_of(type.defaults));
    const Vec2 size = texture->size * (square.size().x / std::max(texture->size.x, texture->size.y));
    shim::add_image(*ImGui::GetWindowDrawList(), texture->name, im(square.centre() - size / 2),
                    im(square.centre() + size / 2));
}

Row row_of_type(const EntityType& type, bool selected) {
    return {Icon{icon_code_of(type)}, color_of(type.defaults), type.name,
            std::string(info_of(type.defaults.kind).label), selected};
}

}  // namespace apsis::ui
