#include "apsis/box.h"
#include "apsis/color.h"
#include "core/base/text.h"
#include "core/format/field_json.h"
#include "core/level/kind_fields.h"
#include "core/level/tuning.h"
#include "editor/document/fixes.h"

namespace apsis {
namespace {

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
    if (auto* keys = std::get_if<CurveKeys>(&value)) {
        for (CurveKey& key : *keys) hold_parts(key_fields(), key);
        std::stable_sort(keys->begin(), keys->end(),
                         [](const CurveKey& a, const CurveKey& b) { return a.time < b.time; });
        keys->erase(std::unique(keys->begin(), keys->end(),
                                [](const CurveKey& a, const CurveKey& b) { return a.time == b.time; }),
                    keys->end());
        if (keys->empty()) *keys = Jump{}.keys;
    }
    return value;
}

/// What an unknown field or choice was likely meant to be: a field, and a value that fits it.
template <class Owner>
std::optional<std::pair<const Field<Owner>*, Value>> meant_by(const Extra& extra, Fields<Owner> fields) {
    std::vector<std::string_view> keys;
    for (const Field<Owner>& field : fields) keys.push_back(field.key);
    const Field<Owner>* field = find_field(fields, near_name(extra.key, keys).value_or(""));
    Json json = parse_json(extra.json).value_or(Json{});
    if (!field) return std::nullopt;
    if (field->type == FieldType::choice)
        json.text = std::string(near_name(json.text, field->choices).value_or(field->choices.front()));
    try {
        return std::pair(field, read_value(*field, json).value());
    } catch (const BadValue&) {
        return std::nullopt;
    }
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
    const std::string text = write_value(*field, value);
    return wrap(field->meaning == Meaning::color ? "Use its own colour"
                : text.size() > 16               ? "Mend the values"
                                                 : "Set it to " + text,
                [field, value](Owner& changed) { assign(changed, *field, value); });
}

template <class Owner, class Pick>
std::optional<Fix> fix_setting(std::string_view key, Fields<Owner> fields, const Settings& settings, Pick pick) {
    return fix_field(key, fields, pick(settings), [pick](std::string label, auto change) {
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
    std::string_view key = problem.field;
    if (entity) {
        return fix_field(key, fields_of(*entity), *entity,
                         [&](std::string label, auto change) { return fix_entity(std::move(label), *entity, change); });
    }
    const auto inside = [&](std::string_view part) {
        const bool is = key.starts_with(part);
        if (is) key.remove_prefix(part.size());
        return is;
    };
    const Settings& settings = level.settings();
    if (key == "player.height" && settings.player.height < 2 * settings.player.radius && settings.player.radius <= 1000)
        return fix_settings("Make it a ball", [](Settings& s) { s.player.height = 2 * s.player.radius; });
    if (inside("player.jump."))
        return fix_setting(key, jump_fields(), settings, [](auto& s) -> auto& { return s.player.jump; });
    if (inside("player."))
        return fix_setting(key, player_fields(), settings, [](auto& s) -> auto& { return s.player; });
    return fix_setting(key, settings_fields(), settings, [](auto& s) -> auto& { return s; });
}

}  // namespace apsis
