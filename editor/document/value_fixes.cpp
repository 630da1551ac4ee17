#include "apsis/box.h"
#include "apsis/color.h"
#include "core/base/text.h"
#include "core/format/field_json.h"
#include "core/level/kind_fields.h"
#include "core/level/tuning.h"
#include "editor/document/fixes.h"

namespace apsis {
namespace {

/// In order of time, with no two at the same time, and never none.
CurveKeys in_order(CurveKeys keys) {
    if (keys.empty()) return Jump{}.keys;
    std::ranges::stable_sort(keys, {}, &CurveKey::time);
    const auto repeats = std::ranges::unique(keys, {}, &CurveKey::time);
    keys.erase(repeats.begin(), repeats.end());
    return keys;
}

/// The nearest value that the field allows.
Value allowed(const FieldInfo& field, Value value) {
    const Box range{{field.range.min, field.range.min}, {field.range.max, field.range.max}};
    const auto hold_parts = [](auto fields, auto& owner) {
        for (const auto& part : fields) part.set(owner, allowed(part, part.get(owner)));
    };
    if (auto* number = std::get_if<double>(&value)) *number = std::clamp(*number, field.range.min, field.range.max);
    if (auto* v = std::get_if<Vec2>(&value)) *v = range.nearest(*v);
    if (auto* rect = std::get_if<Rect>(&value))
        *rect = {range.nearest(rect->corner), Box{{1, 1}, range.size()}.nearest(rect->size)};
    if (auto* wave = std::get_if<Wave>(&value)) hold_parts(wave_fields(), *wave);
    if (auto* text = std::get_if<std::string>(&value); text && field.meaning == Meaning::color && !parse_color(*text))
        text->clear();
    if (auto* names = std::get_if<Names>(&value); names && !field.choices.empty())
        std::erase_if(*names, [&](const std::string& name) {
            return std::ranges::find(field.choices, name) == field.choices.end();
        });
    if (auto* grants = std::get_if<SharedValue<Grants>>(&value); grants && *grants) {
        Grants held = **grants;
        hold_parts(player_fields(), held.values);
        hold_parts(jump_fields(), held.values.jump);
        *grants = SharedValue<Grants>::of(std::move(held));
    }
    if (auto* keys = std::get_if<CurveKeys>(&value)) {
        for (CurveKey& key : *keys) hold_parts(key_fields(), key);
        *keys = in_order(*keys);
    }
    return value;
}

/// What an unknown field or choice was likely meant to be: a field, and a value that fits it.
template <class Owner>
std::optional<std::pair<const Field<Owner>*, Value>> meant_by(const Extra& extra, Fields<Owner> fields) {
    std::vector<std::string_view> keys;
    for (const Field<Owner>& field : fields) keys.push_back(field.key);
    const Field<Owner>* field = find_field(fields, near_name(extra.key, keys).value_or(""));
    if (!field) return std::nullopt;
    std::string json = extra.json;
    const std::optional<std::string> typed = parse_json_string(json);
    if (typed && field->type == FieldType::choice)
        json = json_string(near_name(*typed, field->choices).value_or(field->choices.front()));
    const std::optional<Value> value = parse_value(*field, json);
    if (!value) return std::nullopt;
    return std::pair(field, *value);
}

std::string label_for_setting(const FieldInfo& field, const Value& value) {
    constexpr std::size_t longest_shown = 16;  // In bytes, so that it fits on a button.
    if (field.meaning == Meaning::color) return "Use its own colour";
    const std::string text = write_value(field, value);
    return text.size() > longest_shown ? "Mend the values" : "Set it to " + text;
}

/// `wrap(label, change)` makes a Fix of a change to the owner.
template <class Owner, class Wrap>
std::optional<Fix> fix_field(std::string_view key, Fields<Owner> fields, const Owner& owner, Wrap wrap) {
    if (const auto extra = std::ranges::find(owner.extras, key, &Extra::key); extra != owner.extras.end()) {
        const auto meant = meant_by(*extra, fields);
        std::string label = "Remove the field";
        if (meant)
            label = meant->first->key == key ? "Use " + write_value(*meant->first, meant->second)
                                             : "Rename to " + in_quotes(meant->first->key);
        return wrap(label, [meant, gone = *extra](Owner& changed) {
            std::erase(changed.extras, gone);
            if (meant) assign(changed, *meant->first, meant->second);
        });
    }
    const Field<Owner>* field = find_field(fields, key.substr(0, key.find_first_of(".[")));
    if (!field) return std::nullopt;
    const Value value = allowed(*field, field->get(owner));
    if (value == field->get(owner)) return std::nullopt;
    return wrap(label_for_setting(*field, value), [field, value](Owner& changed) { assign(changed, *field, value); });
}

template <class Owner, class Pick>
std::optional<Fix> fix_setting(std::string_view key, Fields<Owner> fields, const Settings& settings, Pick pick) {
    return fix_field(key, fields, pick(settings), [pick](std::string label, const auto& change) {
        return fix_settings(std::move(label), [=](Settings& changed) {
            const Player before = changed.player;
            change(pick(changed));
            record_tuning(changed, before, false);
        });
    });
}

}  // namespace

std::optional<Fix> fix_for_value(const Problem& problem, const Entity* entity, const Level& level) {
    constexpr std::array<std::string_view, 5> codes{"out_of_range", "unknown_choice", "unknown_field", "bad_color",
                                                    "bad_curve"};
    if (std::ranges::find(codes, problem.code) == codes.end()) return std::nullopt;
    const std::string_view key = problem.field;
    if (entity) {
        return fix_field(key, fields_of(*entity), *entity, [&](std::string label, const auto& change) {
            return fix_entity(std::move(label), *entity, change);
        });
    }
    constexpr std::string_view in_jump = "player.jump.";
    constexpr std::string_view in_player = "player.";
    constexpr double largest_ball_radius = 1000;  // In px. Twice that is the most that a height may be.
    const Settings& settings = level.settings();
    const bool is_squat = settings.player.height < 2 * settings.player.radius;
    if (key == "player.height" && is_squat && settings.player.radius <= largest_ball_radius)
        return fix_settings("Make it a ball", [](Settings& s) { s.player.height = 2 * s.player.radius; });
    if (key.starts_with(in_jump))
        return fix_setting(key.substr(in_jump.size()), jump_fields(), settings,
                           [](auto& s) -> auto& { return s.player.jump; });
    if (key.starts_with(in_player))
        return fix_setting(key.substr(in_player.size()), player_fields(), settings,
                           [](auto& s) -> auto& { return s.player; });
    return fix_setting(key, settings_fields(), settings, [](auto& s) -> auto& { return s; });
}

}  // namespace apsis
