#include "editor/ui/field_rows.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/scene/palette.h"
#include "editor/document/edits.h"

namespace apsis::ui {
namespace {

struct Editor {
    Ui& ui;
    std::string name;
    Box box;
    const FieldInfo& field;  ///< Of a table, so it outlives any edit.
    ApplyValue apply;
};

Box half_of(const Ui& ui, const Box& box, int which) {
    const double width = std::floor((box.size().x - ui.px(4)) / 2);
    return box_at({which == 0 ? box.min.x : box.max.x - width, box.min.y}, {width, box.size().y});
}

Result<double> typed_number(const FieldInfo& field, Range range, std::string_view text) {
    text = trimmed(text);
    if (!field.unit.empty() && text.ends_with(field.unit)) text.remove_suffix(field.unit.size());
    const std::optional<double> number = parse_number(text);
    if (!number) return fail(fmt::format("{} needs a number, not {}.", field.label, in_quotes(text)));
    if (field.type == FieldType::integer && *number != std::floor(*number))
        return fail(fmt::format("{} needs a whole number.", field.label));
    if (!range.contains(*number))
        return fail(
            fmt::format("{} must be from {} to {}.", field.label, number_text(range.min), number_text(range.max)));
    return *number;
}

void number_entry(const Editor& e, std::optional<double> number, std::string_view unit, Range range,
                  const std::function<Value(double)>& make) {
    const auto commit = [&field = e.field, apply = e.apply, range, make](Workspace& w, const std::string& text) {
        if (trimmed(text).empty() && field.type == FieldType::number && !field.absent.empty()) return apply(w, Value{});
        const Result<double> typed = typed_number(field, range, text);
        typed ? apply(w, make(*typed)) : w.warn(typed.error().message);
    };
    text_entry(e.ui, e.name, e.box, {number ? number_text(*number, 4) : "", unit, e.field.absent, commit});
}

void vector_entry(const Editor& e, Vec2 v, Range range, const std::function<Value(Vec2)>& make) {
    number_entry({e.ui, e.name + ".x", half_of(e.ui, e.box, 0), e.field, e.apply}, v.x, "", range, [=](double x) {
        return make({x, v.y});
    });
    number_entry({e.ui, e.name + ".y", half_of(e.ui, e.box, 1), e.field, e.apply}, v.y, "", range, [=](double y) {
        return make({v.x, y});
    });
}

void set_later(const Editor& e, Value value) {
    e.ui.later([apply = e.apply, value = std::move(value)](Workspace& w) { apply(w, value); });
}

bool toggle(const Editor& e, bool on, std::string_view text) {
    Ui& ui = e.ui;
    const Touch touched = touch(ui, e.name, e.box);
    const Box track = box_at({e.box.min.x, e.box.centre().y - ui.px(8)}, ui.px(30, 16));
    paint_box(track, on ? colors::accent : colors::hovered, ui.px(8));
    paint_disc({on ? track.max.x - ui.px(8) : track.min.x + ui.px(8), track.centre().y}, ui.px(6),
               on ? colors::sunken : colors::dim);
    paint_text(ui.theme.body, {e.box.min + ui.px(38, 0), e.box.max}, text,
               touched.hovered || on ? colors::text : colors::dim);
    return touched.clicked;
}

void choice_editor(const Editor& e, Choice choice) {
    if (!dropdown(e.ui, e.name, e.box, choice_label(e.field.choices[choice.index]))) return;
    for (int i = 0; i < std::ssize(e.field.choices); ++i) {
        const Row row{.text = choice_label(e.field.choices[i]), .selected = i == choice.index};
        if (menu_row(e.ui, e.name + "." + std::string(e.field.choices[i]), row, 130)) set_later(e, Choice{i});
    }
    ImGui::EndPopup();
}

void color_editor(const Editor& e, const std::string& text) {
    Ui& ui = e.ui;
    const auto commit = [apply = e.apply](Workspace& w, const std::string& typed) {
        const std::string_view code = trimmed(typed);
        const std::optional<Color> color = parse_color((code.starts_with('#') ? "" : "#") + std::string(code));
        if (!color && !code.empty()) return w.warn("A colour is written as #rrggbb, not " + in_quotes(code) + ".");
        apply(w, color ? color_text(*color) : "");
    };
    text_entry(ui, e.name, {e.box.min, e.box.max - ui.px(52, 0)}, {text, "", "Automatic", commit});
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
            set_later(e, color_text(offered[i]));
            ImGui::CloseCurrentPopup();
        }
        if (menu_row(ui, e.name + ".automatic", {.text = "Automatic"}, 164)) set_later(e, std::string());
        ImGui::EndPopup();
    }
    paint_disc({swatch.min.x + ui.px(14), swatch.centre().y}, ui.px(6), parse_color(text).value_or(colors::faint));
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += with.size())
        text.replace(at, old.size(), with);
    return text;
}

void text_editor(const Editor& e, const std::string& text) {
    if (e.field.meaning == Meaning::color) return color_editor(e, text);
    if (e.field.meaning != Meaning::plain) return reference_editor(e.ui, e.name, e.box, e.field, text, e.apply);
    // The field has one line, so a line break is typed and shown as \n.
    const auto commit = [apply = e.apply](Workspace& w, const std::string& typed) {
        apply(w, replaced(typed, "\\n", "\n"));
    };
    const auto as_typed = [apply = e.apply](Workspace& w, const std::string& typed) { apply(w, typed); };
    if (e.field.key == "text") return text_entry(e.ui, e.name, e.box, {replaced(text, "\n", "\\n"), "", "", commit});
    text_entry(e.ui, e.name, e.box, {text, "", "", as_typed});
}

void absent_editor(const Editor& e) {
    if (e.field.type == FieldType::number)
        return number_entry(e, std::nullopt, "", e.field.range, [](double n) { return n; });
    if (!toggle(e, false, e.field.absent)) return;
    const Document& document = e.ui.work.document;
    if (e.field.type == FieldType::wave) return set_later(e, Wave{});
    if (const Entity* decor = document.selected()) {
        const Vec2 size = box_of(*decor).value_or(TurnedBox{}).half * 2;
        return set_later(e, e.field.type == FieldType::rect ? Value(Rect{{}, size}) : Value(size));
    }
    const Box bounds = content_bounds(document.level()).grown(400);
    set_later(e, Rect{tidy(bounds.min), tidy(bounds.size())});
}

/// A switch for each of a fixed set of names.
void set_editor(const Editor& e, const Names& names) {
    for (int i = 0; i < std::ssize(e.field.choices); ++i) {
        const std::string choice(e.field.choices[i]);
        Names changed;
        for (const std::string_view other : e.field.choices) {
            if ((std::ranges::find(names, other) != names.end()) != (other == choice)) changed.emplace_back(other);
        }
        const bool on = std::ranges::find(names, choice) != names.end();
        if (toggle({e.ui, e.name + "." + choice, half_of(e.ui, e.box, i), e.field, e.apply}, on, choice_label(choice)))
            set_later(e, changed);
    }
}

void count_text(const Editor& e, std::size_t count, std::string_view noun) {
    paint_text(e.ui.theme.body, {e.box.min + e.ui.px(8, 0), e.box.max}, count == 0 ? "None" : counted(count, noun),
               colors::dim);
}

void rect_rows(const Editor& e, const Rect& rect) {
    Editor row{e.ui, e.name + ".corner", begin_row(e.ui, "Corner", "The top left.", "px"), e.field, e.apply};
    vector_entry(row, rect.corner, e.field.range, [rect](Vec2 v) { return Rect{v, rect.size}; });
    end_row(row.box);
    row.name = e.name + ".size";
    row.box = begin_row(e.ui, "Size", "Width and height.", "px");
    vector_entry(row, rect.size, {1, 2 * e.field.range.max}, [rect](Vec2 v) { return Rect{rect.corner, v}; });
    end_row(row.box);
}

void wave_rows(const Editor& e, const Wave& wave) {
    for (const Field<Wave>& part : wave_fields()) {
        field_row(e.ui, e.name + ".", part, part.get(wave),
                  [&part, wave, apply = e.apply](Workspace& w, const Value& value) {
                      Wave changed = wave;
                      part.set(changed, value);
                      apply(w, changed);
                  });
    }
}

}  // namespace

std::string choice_label(std::string_view choice) {
    std::string label(choice);
    std::replace(label.begin(), label.end(), '_', ' ');
    label.front() = static_cast<char>(label.front() - 'a' + 'A');
    return label;
}

Box begin_row(Ui& ui, std::string_view label, std::string_view help, std::string_view unit) {
    const Box row = box_at(cursor(), {room_across(), ui.px(25)});
    const double split = row.min.x + std::min(ui.px(112), std::round(row.size().x * 0.46));
    ImGui::Dummy(im({split - row.min.x, row.size().y}));
    tip(ui, label, help, unit);
    paint_text(ui.theme.body, {row.min, {split - ui.px(3), row.max.y}}, label, mix(colors::text, colors::dim, 0.3));
    return {{split, row.min.y}, row.max};
}

void end_row(const Box& editor) {
    ImGui::SetCursorScreenPos(im(editor.min));
    ImGui::Dummy(im(editor.size()));
}

void section(Ui& ui, std::string_view title) {
    const Box rule = take_row(ui.px(3));
    paint_box({{rule.min.x - ui.px(14), rule.max.y - 1}, rule.max + ui.px(14, 0)}, colors::border);
    heading(ui, title);
}

void field_row(Ui& ui, const std::string& prefix, const FieldInfo& field, const Value& value, const ApplyValue& apply) {
    const Editor e{ui, prefix + std::string(field.key), begin_row(ui, field.label, field.help, field.unit), field,
                   apply};
    std::visit(Overloaded{
                   [&](std::monostate) { absent_editor(e); },
                   [&](bool on) {
                       if (toggle(e, on, on ? "Yes" : "No")) set_later(e, !on);
                   },
                   [&](double number) { number_entry(e, number, field.unit, field.range, [](double n) { return n; }); },
                   [&](const std::string& text) { text_editor(e, text); },
                   [&](Choice choice) { choice_editor(e, choice); },
                   [&](Vec2 v) { vector_entry(e, v, field.range, [](Vec2 changed) { return changed; }); },
                   [&](const Points& points) { count_text(e, points.size(), "point"); },
                   [&](const PointLists& lists) { count_text(e, lists.size(), "outline"); },
                   [&](const CurveKeys& keys) { count_text(e, keys.size(), "key"); },
                   [&](const Names& names) {
                       field.choices.empty() ? reference_editor(ui, e.name, e.box, field, value, apply)
                                             : set_editor(e, names);
                   },
                   [&](const auto&) {
                       if (toggle(e, true, "Yes")) set_later(e, Value{});
                   },
               },
               value);
    end_row(e.box);
    tip(ui, field.label, field.help, field.unit);
    if (const auto* rect = std::get_if<Rect>(&value)) rect_rows(e, *rect);
    if (const auto* wave = std::get_if<Wave>(&value)) wave_rows(e, *wave);
}

}  // namespace apsis::ui
