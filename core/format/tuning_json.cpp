#include "core/format/tuning_json.h"

#include "core/format/field_json.h"
#include "core/level/tuning.h"

namespace apsis {

Names read_tuning(const Json& object, Player& player, bool (*is_no_field)(std::string_view key)) {
    Names given;
    player.extras.clear();
    player.jump.extras.clear();
    const auto read_jump_field = [&](std::string_view key, const Json& json) {
        given.push_back(std::string(jump_prefix).append(key));
        read_field(key, json, jump_fields(), player.jump);
    };
    for_each_member(object, [&](std::string_view key, const Json& json) {
        if (key == "jump") {
            for_each_member(json, read_jump_field);
        } else if (!is_no_field(key)) {
            given.emplace_back(key);
            read_field(key, json, player_fields(), player);
        }
    });
    sort_extras(player.extras);
    sort_extras(player.jump.extras);
    std::ranges::sort(given);
    return given;
}

JsonObject& add_tuning(JsonObject& object, const Player& player, const PlayerBase& base) {
    const auto overridden = [&](std::string_view key) { return std::ranges::binary_search(base.overridden, key); };
    write_fields(object, player_fields(), player, base.tuning, overridden);
    JsonObject jump;
    write_fields(jump, jump_fields(), player.jump, base.tuning.jump,
                 [&](std::string_view key) { return overridden(std::string(jump_prefix).append(key)); });
    jump.add(player.jump.extras);
    if (!jump.empty()) object.add("jump", jump.line());
    return object.add(player.extras);
}

SharedValue<Grants> read_grants(const Json& object) {
    Grants grants;
    grants.keys = read_tuning(object, grants.values, [](std::string_view) { return false; });
    return grants.keys.empty() ? SharedValue<Grants>() : SharedValue<Grants>::of(std::move(grants));
}

std::string write_grants(const SharedValue<Grants>& grants) {
    JsonObject object;
    if (grants) add_tuning(object, grants->values, {.overridden = grants->keys});
    return object.line();
}

}  // namespace apsis
