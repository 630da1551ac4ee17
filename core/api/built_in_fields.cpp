// The part of a Simulation that reads the fields of the built-in kinds, and of a tuning.

#include "core/api/parts.h"
#include "core/base/overloaded.h"
#include "core/format/field_json.h"
#include "core/level/kind_fields.h"
#include "core/level/tuning.h"
#include "core/sim/game/puppets.h"

namespace apsis {
namespace {

FieldItems items_of_value(const FieldInfo& field, const Value& value) {
    const Overloaded as_items{
        [](std::monostate) { return FieldItems(); },
        [](bool flag) { return FieldItems{flag}; },
        [](double number) { return FieldItems{number}; },
        [](const std::string& text) { return FieldItems{text}; },
        [&](Choice choice) { return FieldItems{std::string(field.choices[choice.index])}; },
        [](Vec2 vector) { return FieldItems{vector}; },
        [](const Rect& rect) {
            return FieldItems{rect.corner, rect.size};
        },
        [](const Points& points) { return FieldItems(points.begin(), points.end()); },
        [](const Names& names) { return FieldItems(names.begin(), names.end()); },
        [&](const auto&) { return FieldItems{write_value(field, value)}; },
    };
    return std::visit(as_items, value);
}

}  // namespace

std::vector<std::string_view> Simulation::kind_keys(std::string_view id) const {
    std::vector<std::string_view> keys;
    const std::optional<std::size_t> index = find(id);
    if (!index) return keys;
    for (const Field<Entity>& each : fields_of(*parts_->entities()[*index])) keys.push_back(each.key);
    return keys;
}

std::optional<FieldItems> Simulation::kind_field(std::string_view id, std::string_view key) const {
    const std::optional<std::size_t> index = find(id);
    if (!index) return std::nullopt;
    const Entity& owner = *parts_->entities()[*index];
    const Field<Entity>* found = find_field(fields_of(owner), key);
    if (!found) return std::nullopt;
    return items_of_value(*found, found->get(owner));
}

std::vector<std::string_view> Simulation::tuning_keys() {
    std::vector<std::string_view> keys;
    for (const TuningField& each : tuning_fields()) keys.emplace_back(each.key);
    return keys;
}

std::optional<FieldItems> Simulation::tuning_field(std::string_view id, std::string_view key) const {
    const State& state = parts_->state;
    const int puppet = puppet_index(state, id);
    const TuningField* found = find_tuning_field(key);
    if (!found || (puppet < 0 && id != the_player)) return std::nullopt;
    const Player& tuning =
        puppet < 0 ? parts_->compiled().player_in(state.dynamic) : state.puppets[puppet].tuning->player;
    return items_of_value(*found->info, found->get(tuning));
}

}  // namespace apsis
