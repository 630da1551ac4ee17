#include <fmt/core.h>
#include "core/base/text.h"
#include "editor/commands/notices.h"
#include "editor/document/expression.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {
namespace {

/// What one px of a drag is worth.
double pace_of(const FieldInfo& field, Range range) {
    if (field.type == FieldType::integer) return 0.125;
    if (field.unit == "px/s²") return 10;
    if (field.unit == "px/s") return 2;
    if (field.unit == "px" || field.unit == "°") return 1;
    return range.max - range.min <= 2 || field.unit == "s" ? 0.005 : 0.01;
}

Result<NumberChange> typed_change(const FieldInfo& field, Range range, std::string_view text) {
    text = trimmed(text);
    if (!field.unit.empty() && text.ends_with(field.unit)) text.remove_suffix(field.unit.size());
    const std::optional<NumberChange> change = read_number_change(text);
    if (!change) return fail(fmt::format("{} needs a number or a sum, not {}.", field.label, in_quotes(text)));
    const std::optional<double> number = evaluate(text);
    if (number && field.type == FieldType::integer && *number != std::floor(*number))
        return fail(fmt::format("{} needs a whole number.", field.label));
    if (number && !range.contains(*number))
        return fail(
            fmt::format("{} must be from {} to {}.", field.label, number_text(range.min), number_text(range.max)));
    return *change;
}

/// A change leaves an absent value absent, unless it replaces whatever is there.
Revise revising(const FieldInfo& field, Range range, const NumberChange& change, bool replaces) {
    return [=, whole = field.type == FieldType::integer](const Value& old) -> Value {
        const auto* held = std::get_if<double>(&old);
        if (!held && !replaces) return old;
        const double number = std::clamp(change(held ? *held : 0), range.min, range.max);
        return whole ? std::round(number) : number;
    };
}

/// A drag leaves four decimals, as many as the field shows. One that has not moved leaves the number as it was.
NumberChange moving_by(double by) {
    return [by](double old) { return by == 0 ? old : std::round((old + by) * 1e4) / 1e4; };
}

}  // namespace

void number_editor(const FieldEditor& e, std::optional<double> number, std::string_view unit, Range range) {
    Entry entry{number && !e.mixed.x ? number_text(*number, 4) : "", unit, e.mixed.x ? "Mixed" : e.field.absent};
    entry.commit = [&field = e.field, apply = e.apply, range](EditorState& state, const std::string& text) {
        if (trimmed(text).empty() && field.type == FieldType::number && !field.absent.empty())
            return apply(state, Value{});
        const Result<NumberChange> change = typed_change(field, range, text);
        if (!change) return warn(state.notice, change.error().message);
        const bool replaces = text.find('=') == std::string::npos;
        apply.revise(state, revising(field, range, *change, replaces));
    };
    if (number) {
        entry.scrub = [&field = e.field, apply = e.apply, range](EditorState& state, double travel) {
            const double by = std::round(travel * 10) / 10 * pace_of(field, range);
            apply.revise(state, revising(field, range, moving_by(by), false));
        };
    }
    text_entry(e.ui, e.name, e.box, entry);
}

void vector_editor(const FieldEditor& e, Vec2 v, Range range) {
    for (const int i : {0, 1}) {
        FieldEditor half = e.part(i == 0 ? ".x" : ".y", part_of(e.ui, e.box, i, 2),
                                  apply_to_part<Vec2>(e.apply, [i](Vec2& held) { return i == 0 ? &held.x : &held.y; }));
        half.mixed = {i == 0 ? e.mixed.x : e.mixed.y};
        number_editor(half, i == 0 ? v.x : v.y, "", range);
    }
}

}  // namespace apsis::ui
