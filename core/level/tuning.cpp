#include "core/level/tuning.h"
#include <algorithm>
#include "core/level/field.h"

namespace apsis {
namespace {

std::vector<TuningField> gather_tuning_fields() {
    std::vector<TuningField> all;
    for (const Field<Player>& field : player_fields())
        all.push_back({std::string(field.key), &field, field.get, field.set});
    for (const Field<Jump>& field : jump_fields()) {
        all.push_back({std::string(jump_prefix).append(field.key), &field,
                       [&field](const Player& p) { return field.get(p.jump); },
                       [&field](Player& p, Value value) { field.set(p.jump, std::move(value)); }});
    }
    return all;
}

bool is_overridden(const Settings& settings, std::string_view key) {
    return std::ranges::binary_search(settings.player_base.overridden, key);
}

}  // namespace

std::span<const TuningField> tuning_fields() {
    static const std::vector<TuningField> all = gather_tuning_fields();
    return all;
}

const TuningField* find_tuning_field(std::string_view key) {
    const auto found = std::ranges::find(tuning_fields(), key, &TuningField::key);
    return found == tuning_fields().end() ? nullptr : &*found;
}

Player with_grants(Player player, const Grants& grants) {
    lay_grants(player, grants);
    return player;
}

void lay_grants(Player& player, const Grants& grants) {
    for (const std::string& key : grants.keys) {
        const TuningField* field = find_tuning_field(key);
        if (!field) continue;
        // A tuning has two lists, of which `get` would make a new copy.
        if (field->info->type == FieldType::names) {
            player.guns = grants.values.guns;
        } else if (field->info->type == FieldType::keys) {
            player.jump.keys = grants.values.jump.keys;
        } else {
            field->set(player, field->get(grants.values));
        }
    }
}

void rebase_player(Settings& settings, Player tuning) {
    for (const TuningField& field : tuning_fields()) {
        if (!is_overridden(settings, field.key)) field.set(settings.player, field.get(tuning));
    }
    settings.player_base.tuning = std::move(tuning);
}

void drop_override(Settings& settings, std::string_view key) {
    std::erase(settings.player_base.overridden, key);
    rebase_player(settings, settings.player_base.tuning);
}

void record_tuning(Settings& settings, const Player& before, bool shared) {
    PlayerBase& base = settings.player_base;
    if (base.path.empty()) return;
    for (const TuningField& field : tuning_fields()) {
        Value value = field.get(settings.player);
        if (value == field.get(before) || is_overridden(settings, field.key)) continue;
        if (shared && base.error.empty()) {
            field.set(base.tuning, std::move(value));
        } else {
            base.overridden.insert(std::ranges::lower_bound(base.overridden, field.key), field.key);
        }
    }
}

}  // namespace apsis
