#include "editor/ui/inspector/field_rows.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/level/cell_box.h"
#include "core/level/geometry.h"
#include "core/level/level_bounds.h"
#include "core/scene/palette.h"
#include "editor/commands/notices.h"
#include "editor/document/edits.h"

namespace apsis::ui {
namespace {

/// Of a row's label, in the panel that is being drawn.
double label_width(const Ui& ui) {
    return std::min(ui.px(112), std::round(room_across() * 0.46));
}

/// With no choice, the field is one that may be absent, and is.
void choice_editor(const FieldEditor& e, std::optional<Choice> choice) {
    const std::string absent(e.field.absent);
    const std::string text = choice ? choice_label(e.field.choices[choice->index]) : absent;
    if (!dropdown(e.ui, e.name, e.box, e.mixed.any() ? "Mixed" : text,
                  e.mixed.any() || !choice ? colors::dim : colors::text))
        return;
    if (!absent.empty() && menu_row(e.ui, e.name + ".absent", {.text = absent, .selected = !choice}, 130))
        e.set_later(Value{});
    for (int i = 0; i < std::ssize(e.field.choices); ++i) {
        const Row row{.text = choice_label(e.field.choices[i]), .selected = choice && i == choice->index};
        if (menu_row(e.ui, e.name + "." + std::string(e.field.choices[i]), row, 130)) e.set_later(Choice{i});
    }
    ImGui::EndPopup();
}

void color_editor(const FieldEditor& e, const std::string& text) {
    Ui& ui = e.ui;
    const auto commit = [apply = e.apply](EditorState& state, const std::string& typed) {
        const std::string_view code = trimmed(typed);
        const std::optional<Color> color = parse_color((code.starts_with('#') ? "" : "#") + std::string(code));
        if (!color && !code.empty())
            return warn(state.notice, "A colour is written as #rrggbb, not " + in_quotes(code) + ".");
        apply(state, color ? color_text(*color) : "");
    };
    const std::string_view no_color = e.field.absent.empty() ? "Automatic" : e.field.absent;
    text_entry(ui, e.name, {e.box.min, e.box.max - ui.px(52, 0)},
               {text, "", e.mixed.any() ? "Mixed" : no_color, commit});
    const Box swatch{{e.box.max.x - ui.px(48), e.box.min.y}, e.box.max};
    if (dropdown(ui, e.name + ".swatches", swatch, "")) {
        const Vec2 corner = cursor();
        std::vector<Color> offered(palette::sources.begin(), palette::sources.end());
        offered.insert(offered.end(),
                       {palette::mint, palette::amber, palette::coral, palette::gold, palette::steel, palette::cream});
        for (int i = 0; i < std::ssize(offered); ++i) {
            const auto [row, column] = std::div(i, 6);
            const Box box = box_at(corner + ui.px(28.0 * column, 28.0 * row), ui.px(24, 24));
            paint_box(box, offered[i], ui.px(5));
            if (!touch(ui, color_text(offered[i]), box).clicked) continue;
            e.set_later(color_text(offered[i]));
            ImGui::CloseCurrentPopup();
        }
        if (menu_row(ui, e.name + ".automatic", {.text = std::string(no_color)}, 164)) e.set_later(std::string());
        ImGui::EndPopup();
    }
    paint_disc({swatch.min.x + ui.px(14), swatch.centre().y}, ui.px(6), parse_color(text).value_or(colors::faint));
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size()))
        text.replace(at, old.size(), with);
    return text;
}

void text_editor(const FieldEditor& e, const std::string& text) {
    if (e.field.meaning == Meaning::color) return color_editor(e, text);
    if (e.field.meaning != Meaning::plain) return reference_editor(e, text);
    // The field has one line, so a sign's line break is typed and shown as \n.
    const bool has_lines = e.field.key == "text";
    const auto commit = [has_lines, apply = e.apply](EditorState& state, const std::string& typed) {
        apply(state, has_lines ? replaced(typed, "\\n", "\n") : typed);
    };
    text_entry(e.ui, e.name, e.box,
               {has_lines ? replaced(text, "\n", "\\n") : text, "", e.mixed.any() ? "Mixed" : e.field.absent, commit});
}

void absent_editor(const FieldEditor& e) {
    if (e.field.type == FieldType::number) return number_editor(e, std::nullopt, "", e.field.range);
    if (e.field.type == FieldType::choice) return choice_editor(e, std::nullopt);
    if (!toggle(e.ui, e.name, e.box, false, e.field.absent)) return;
    const Document& document = e.ui.state.document();
    if (e.field.type == FieldType::wave) return e.set_later(Wave{});
    if (e.field.key == "extent") {
        const Entity* layer = document.selected();
        const Box tiles = layer && layer->is<Tiles>() ? layer->as<Tiles>()->box() : Box{};
        const CellBox cells = tiles.empty() ? CellBox{} : CellBox::under(tiles);
        return e.set_later(Rect{cells.first.corner(), cells.size().corner()});
    }
    if (e.field.key != "bounds") {
        constexpr TurnedBox usual_box{{}, {64, 64}};  // For a type's default, which has no entity to measure.
        const Entity* first =
            document.selection().empty() ? nullptr : document.level().entities().find(*document.selection().begin());
        const Vec2 size = (first ? box_of(*first).value_or(usual_box) : usual_box).half * 2;
        return e.set_later(e.field.type == FieldType::rect ? Value(Rect{{}, size}) : Value(size));
    }
    constexpr double room_to_jump = 400;  // px
    const Box bounds = content_bounds(document.level()).grown(room_to_jump);
    e.set_later(Rect{tidy(bounds.min), tidy(bounds.size())});
}

/// A switch for each of a fixed set of names.
void set_editor(const FieldEditor& e, const Names& names) {
    const auto is_on = [&](std::string_view name) { return std::ranges::find(names, name) != names.end(); };
    for (int i = 0; i < std::ssize(e.field.choices); ++i) {
        const std::string choice(e.field.choices[i]);
        const bool on = is_on(choice);
        Names changed;
        for (const std::string_view other : e.field.choices) {
            const bool would_be_on = other == choice ? !on : is_on(other);
            if (would_be_on) changed.emplace_back(other);
        }
        if (toggle(e.ui, e.name + "." + choice, part_of(e.ui, e.box, i, 2), on, choice_label(choice)))
            e.set_later(changed);
    }
}

void rect_rows(const FieldEditor& e, const Rect& rect) {
    const std::string_view unit = e.field.unit.empty() ? "px" : e.field.unit;
    Box box = begin_row(e.ui, "Corner", "The top left.", unit);
    vector_editor(e.part(".corner", box, apply_to_part<Rect>(e.apply, [](Rect& held) { return &held.corner; })),
                  rect.corner, e.field.range);
    end_row(box);
    box = begin_row(e.ui, "Size", "Width and height.", unit);
    vector_editor(e.part(".size", box, apply_to_part<Rect>(e.apply, [](Rect& held) { return &held.size; })), rect.size,
                  {1, 2 * e.field.range.max});
    end_row(box);
}

void wave_rows(const FieldEditor& e, const Wave& wave) {
    for (const Field<Wave>& part : wave_fields()) {
        const auto pick = [is_height = part.key == "amplitude"](Wave& held) {
            return is_height ? &held.amplitude : &held.periods;
        };
        field_row(e.ui, e.name + ".", part, part.get(wave), apply_to_part<Wave>(e.apply, pick), e.mixed);
    }
}

}  // namespace

void FieldEditor::set_later(Value value) const {
    ui.later([to = apply, value = std::move(value)](EditorState& state) { to(state, value); });
}

void inspector_title(Ui& ui, Icon icon, Color color, std::string_view text, std::string_view aside) {
    const Box box = take_row(ui.px(30));
    paint_icon(ui.theme.large_icons, {box.min.x + ui.px(11), box.centre().y}, icon, color);
    if (aside == text) aside = {};
    paint_text(ui.theme.strong,
               {box.min + ui.px(30, 0), box.max - Vec2{text_width(ui.theme.small, aside) + ui.px(6), 0}}, text,
               colors::text);
    paint_text(ui.theme.small, box, aside, colors::dim, Align::right);
}

void action_buttons(Ui& ui, std::initializer_list<std::tuple<std::string_view, Icon, std::string_view>> buttons) {
    const Box row = take_row(ui.px(26));
    int index = 0;
    for (const auto& [id, icon, label] : buttons) {
        action_button(ui, id, part_of(ui, row, index, static_cast<int>(buttons.size())), icon, label);
        ++index;
    }
}

std::string choice_label(std::string_view choice) {
    std::string label(choice);
    std::replace(label.begin(), label.end(), '_', ' ');
    label.front() = static_cast<char>(label.front() - 'a' + 'A');
    return label;
}

Box begin_row(Ui& ui, std::string_view label, std::string_view help, std::string_view unit) {
    const Box row = box_at(cursor(), {room_across(), ui.px(25)});
    const double split = row.min.x + label_width(ui);
    ImGui::Dummy(im({split - row.min.x, row.size().y}));
    tip(ui, label, help, unit);
    paint_text(ui.theme.body, {row.min, {split - ui.px(3), row.max.y}}, label, mix(colors::text, colors::dim, 0.3));
    return {{split, row.min.y}, row.max};
}

void end_row(const Box& editor) {
    ImGui::SetCursorScreenPos(im(editor.min));
    ImGui::Dummy(im(editor.size()));
}

void own_value_mark(Ui& ui, const std::string& name, Vec2 corner, std::string_view help, Command revert) {
    const Vec2 next = cursor();
    const Box box = box_at({corner.x + label_width(ui) - ui.px(22), corner.y}, ui.px(20, 25));
    paint_box(box, colors::panel);
    const Touch touched = touch(ui, name + ".revert", box);
    tip(ui, "Revert", help);
    paint_icon(ui.theme.icons, box.centre(), Icon::undo, touched.hovered ? colors::text : colors::accent);
    if (touched.clicked) ui.later(std::move(revert));
    ImGui::SetCursorScreenPos(im(next));
}

void section(Ui& ui, std::string_view title) {
    const Box rule = take_row(ui.px(3));
    paint_box({{rule.min.x - ui.px(14), rule.max.y - 1}, rule.max + ui.px(14, 0)}, colors::border);
    heading(ui, title);
}

void value_editor(const FieldEditor& e, const Value& value) {
    const auto flag = [&](bool on, Value when_clicked) {
        const char* text = on ? "Yes" : "No";
        if (toggle(e.ui, e.name, e.box, on, e.mixed.any() ? "Mixed" : text)) e.set_later(std::move(when_clicked));
    };
    std::visit(Overloaded{
                   [&](std::monostate) { absent_editor(e); },
                   [&](bool on) { flag(on && !e.mixed.any(), !on || e.mixed.any()); },
                   [&](double number) { number_editor(e, number, e.field.unit, e.field.range); },
                   [&](const std::string& text) { text_editor(e, e.mixed.any() ? "" : text); },
                   [&](Choice choice) { choice_editor(e, choice); },
                   [&](Vec2 v) { vector_editor(e, v, e.field.range); },
                   [&](const Names& names) {
                       if (e.field.choices.empty()) return reference_editor(e, value);
                       set_editor(e, names);
                   },
                   [&](const TileMap& map) {
                       paint_text(e.ui.theme.body, e.box, e.mixed.any() ? "Mixed" : counted(map.tiles().size(), "tile"),
                                  colors::dim);
                   },
                   [&](const auto&) { flag(true, Value{}); },
               },
               value);
}

void field_row(Ui& ui, const std::string& prefix, const FieldInfo& field, const Value& value, const ApplyValue& apply,
               const Mixed& mixed) {
    const FieldEditor e{
        ui, prefix + std::string(field.key), begin_row(ui, field.label, field.help, field.unit), field, apply, mixed};
    if (const auto* points = std::get_if<Points>(&value)) return point_rows(e, *points);
    if (const auto* lists = std::get_if<PointLists>(&value)) return point_list_rows(e, *lists);
    if (const auto* grants = std::get_if<SharedValue<Grants>>(&value)) return grant_rows(e, *grants);
    value_editor(e, value);
    end_row(e.box);
    tip(ui, field.label, field.help, field.unit);
    if (const auto* rect = std::get_if<Rect>(&value)) rect_rows(e, *rect);
    if (const auto* wave = std::get_if<Wave>(&value)) wave_rows(e, *wave);
}

}  // namespace apsis::ui
