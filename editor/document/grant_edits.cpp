#include "editor/document/grant_edits.h"

#include <algorithm>
#include "core/analysis/tuning_groups.h"

namespace apsis {
namespace {

/// How much more a power-up gives of a move that the player has already.
constexpr double improvement = 1.5;

/// Drops what a file gave for the key and no field could take.
void forget_extra(Player& values, std::string_view key) {
    const bool is_of_jump = key.starts_with(jump_prefix);
    if (is_of_jump) key.remove_prefix(jump_prefix.size());
    std::erase_if(is_of_jump ? values.jump.extras : values.extras,
                  [&](const Extra& extra) { return extra.key == key; });
}

void add_air_jump(Player& player) {
    ++player.air_jumps;
}

void add_dash(Player& player) {
    if (!player.has_dash()) return move_switched_by("dash_distance")->switch_on(player);
    player.dash_distance *= improvement;
}

void add_wall_jump(Player& player) {
    if (!player.has_wall_jump()) return move_switched_by("wall_jump_push")->switch_on(player);
    player.wall_jump_push *= improvement;
}

void heighten_jump(Player& player) {
    Jump& jump = player.jump;
    if (jump.mode == JumpMode::curve) {
        jump.height = std::round(jump.height * improvement);
    } else {
        jump.speed = std::round(jump.speed * std::sqrt(improvement));  // The height goes by the square of the speed.
    }
}

}  // namespace

bool is_granted(const SharedValue<Grants>& grants, std::string_view key) {
    return grants && std::ranges::binary_search(grants->keys, key);
}

SharedValue<Grants> with_grant(const SharedValue<Grants>& grants, const TuningField& field, Value value) {
    Grants changed = grants ? *grants : Grants{};
    field.set(changed.values, std::move(value));
    forget_extra(changed.values, field.key);
    if (!is_granted(grants, field.key))
        changed.keys.insert(std::ranges::lower_bound(changed.keys, field.key), field.key);
    return SharedValue<Grants>::of(std::move(changed));
}

SharedValue<Grants> without_grant(const SharedValue<Grants>& grants, std::string_view key) {
    if (!is_granted(grants, key)) return grants;
    Grants changed = *grants;
    std::erase(changed.keys, key);
    if (changed.keys.empty()) return {};
    // It is then equal to what reading its file would give.
    if (const TuningField* field = find_tuning_field(key)) field->set(changed.values, field->get(Player{}));
    forget_extra(changed.values, key);
    return SharedValue<Grants>::of(std::move(changed));
}

Value first_granted_value(const TuningField& field, Player player) {
    const OptionalMove* move = move_switched_by(field.key);
    if (move && !move->is_on(player)) move->switch_on(player);
    return field.get(player);
}

std::span<const CommonGrant> common_grants() {
    static const std::vector<CommonGrant> all{
        {"Air jump", "One more jump in the air than the player starts with.", {"air_jumps"}, add_air_jump},
        {"Dash", "A dash, or a longer one.", {"dash_distance"}, add_dash},
        {"Wall jump",
         "Sliding down walls, and jumping off them.",
         {"wall_jump_push", "wall_slide_speed"},
         add_wall_jump},
        {"Higher jump", "A jump that is half as high again.", {"jump.height", "jump.speed"}, heighten_jump},
    };
    return all;
}

bool has_common_grant(const SharedValue<Grants>& grants, const CommonGrant& grant) {
    return std::ranges::any_of(grant.keys, [&](std::string_view key) { return is_granted(grants, key); });
}

std::string summary_of(const Grants& grants) {
    Names labels;
    for (const std::string& key : grants.keys) {
        const auto sets_it = [&](const CommonGrant& grant) { return std::ranges::count(grant.keys, key) > 0; };
        const auto common = std::ranges::find_if(common_grants(), sets_it);
        const TuningField* field = find_tuning_field(key);
        if (!field) continue;
        const std::string_view label = common == common_grants().end() ? field->info->label : common->label;
        if (std::ranges::count(labels, label) == 0) labels.emplace_back(label);
    }
    std::string text;
    for (const std::string& label : labels) text += (text.empty() ? "" : " + ") + label;
    return text;
}

SharedValue<Grants> with_common_grant(SharedValue<Grants> grants, const CommonGrant& grant, const Player& player) {
    Player improved = player;
    grant.improve(improved);
    for (const std::string_view key : grant.keys) {
        const TuningField& field = *find_tuning_field(key);
        const Value value = field.get(improved);
        if (value == field.get(player)) continue;
        grants = with_grant(grants, field, std::min(std::get<double>(value), field.info->range.max));
    }
    return grants;
}

SharedValue<Grants> without_common_grant(SharedValue<Grants> grants, const CommonGrant& grant) {
    for (const std::string_view key : grant.keys) grants = without_grant(grants, key);
    return grants;
}

}  // namespace apsis
