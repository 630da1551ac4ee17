#include "core/check/fields.h"

#include <fmt/core.h>

#include <algorithm>

#include "apsis/color.h"
#include "core/base/text.h"

namespace apsis {
namespace {

void check_range(const FieldInfo& field, std::initializer_list<double> numbers, Range range, const Report& report) {
    const auto* bad = std::find_if(numbers.begin(), numbers.end(), [&](double n) { return !range.contains(n); });
    if (bad == numbers.end()) return;
    report.error("out_of_range", field.key,
                 fmt::format("{} has the value {}, but must be from {} to {}.", report.quoted(field.key),
                             number_text(*bad), number_text(range.min), number_text(range.max)));
}

void report_choice(const FieldInfo& field, std::string_view given, const Report& report) {
    report.error("unknown_choice", field.key,
                 fmt::format("{} has {}, but must be {}.{}", report.quoted(field.key), in_quotes(given),
                             one_of(field.choices), suggestion(given, field.choices)));
}

void check_keys(const FieldInfo& field, const CurveKeys& keys, const Report& report) {
    if (keys.empty()) report.error("bad_curve", field.key, "The jump curve has no keys.");
    for (std::size_t i = 0; i < keys.size(); ++i) {
        check_fields(key_fields(), keys[i], report.inside(fmt::format("{}[{}]", field.key, i)));
        if (i > 0 && keys[i].time <= keys[i - 1].time) {
            report.error("bad_curve", field.key,
                         fmt::format("The jump curve's keys must go forward in time, but {} follows {}.",
                                     number_text(keys[i].time), number_text(keys[i - 1].time)));
        }
    }
}

}  // namespace

void check_value(const FieldInfo& field, const Value& value, const Report& report) {
    if (const auto* number = std::get_if<double>(&value)) {
        check_range(field, {*number}, field.range, report);
    } else if (const auto* v = std::get_if<Vec2>(&value)) {
        check_range(field, {v->x, v->y}, field.range, report);
    } else if (const auto* rect = std::get_if<Rect>(&value)) {
        check_range(field, {rect->corner.x, rect->corner.y}, field.range, report);
        check_range(field, {rect->size.x, rect->size.y}, {1, field.range.max - field.range.min}, report);
    } else if (const auto* wave = std::get_if<Wave>(&value)) {
        check_fields(wave_fields(), *wave, report.inside(field.key));
    } else if (const auto* map = std::get_if<TileMap>(&value)) {
        for (std::size_t i = 0; i < map->faces().size(); ++i)
            check_fields(face_fields(), map->faces()[i], report.inside(fmt::format("{}.faces[{}]", field.key, i)));
    } else if (const auto* grants = std::get_if<SharedValue<Grants>>(&value); grants && *grants) {
        check_fields(player_fields(), (*grants)->values, report.inside(field.key), {"jump"});
        check_fields(jump_fields(), (*grants)->values.jump, report.inside(field.key).inside("jump"));
    } else if (const auto* keys = std::get_if<CurveKeys>(&value)) {
        check_keys(field, *keys, report);
    } else if (const auto* names = std::get_if<Names>(&value); names && !field.choices.empty()) {
        for (const std::string& name : *names) {
            if (std::ranges::find(field.choices, name) == field.choices.end()) report_choice(field, name, report);
        }
    } else if (const auto* text = std::get_if<std::string>(&value); text && field.meaning == Meaning::color) {
        if (!text->empty() && !parse_color(*text)) {
            report.error("bad_color", field.key,
                         fmt::format("{} is {}, but a colour is written as #rrggbb.", report.quoted(field.key),
                                     in_quotes(*text)));
        }
    }
}

void check_extra(const Extra& extra, const FieldInfo* field, std::span<const std::string_view> known,
                 const Report& report) {
    if (field) {
        report_choice(*field, std::string_view(extra.json).substr(1, extra.json.size() - 2), report);
        return;
    }
    if (extra.key == "$schema") return;  // It is for text editors.
    report.warning("unknown_field", extra.key,
                   fmt::format("Unknown field {} is kept, but does nothing.{}", report.quoted(extra.key),
                               suggestion(extra.key, known)));
}

}  // namespace apsis
