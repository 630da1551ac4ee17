// Moves, surfaces, keys and power-ups that would not do what their author meant.

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/base/text.h"
#include "core/check/validators.h"
#include "core/level/kind_fields.h"
#include "core/level/tuning.h"
#include "core/level/typing.h"

namespace apsis {
namespace {

std::vector<const Entity*> power_ups_of(const Level& level) {
    std::vector<const Entity*> pickups = level.entities().of(kinds_of<Pickup>);
    std::erase_if(pickups, [](const Entity* pickup) { return !pickup->as<Pickup>()->grants; });
    return pickups;
}

const Grants& grants_of(const Entity* power_up) {
    return *power_up->as<Pickup>()->grants;
}

/// Whether the test holds for the player as the level starts it, or with any one power-up.
template <class Test>
bool is_ever(const Level& level, const std::vector<const Entity*>& power_ups, Test test) {
    const Player& start = level.settings().player;
    const auto holds_with = [&](const Entity* power_up) { return test(with_grants(start, grants_of(power_up))); };
    return test(start) || std::ranges::any_of(power_ups, holds_with);
}

bool grants_any_of(const Grants& grants, std::initializer_list<std::string_view> keys) {
    return std::ranges::any_of(keys,
                               [&](std::string_view key) { return std::ranges::binary_search(grants.keys, key); });
}

/// Whether the face would do something as ground that it cannot do otherwise.
bool works_only_as_ground(const TileFace& face) {
    return !face.ladder && (face.one_way || face.surface.grip != 1 || face.surface.conveyor != 0);
}

bool has_tiles_that_need_ground(const Tiles& tiles) {
    const std::vector<TileFace>& faces = tiles.map.faces();
    const auto needs_ground = [&](const PlacedTile& tile) { return works_only_as_ground(faces[tile.face]); };
    return std::ranges::any_of(faces, works_only_as_ground) && std::ranges::any_of(tiles.map.tiles(), needs_ground);
}

}  // namespace

void check_surface(const Entity& entity, const Report& report) {
    const Pull* pull = pull_of(entity);
    if (pull && !pull->solid && !surface_of(entity)->is_plain())
        report.warning("not_solid", "solid",
                       "It is icy, a conveyor or deadly, but is not solid, so nothing touches it.");
    const auto* tiles = entity.as<Tiles>();
    if (tiles && !tiles->solid && has_tiles_that_need_ground(*tiles)) {
        report.warning("not_solid", "solid",
                       "It has one-way, icy or conveyor tiles, but is not solid, so they do nothing.");
    }
}

void check_moves(const Player& player, const Report& report) {
    if (!player.fast_fall_speed || *player.fast_fall_speed > player.terminal_speed) return;
    report.warning("slow_fast_fall", "fast_fall_speed",
                   fmt::format("The fast fall, at {} px/s, is no faster than the terminal speed of {}.",
                               number_text(*player.fast_fall_speed), number_text(player.terminal_speed)));
}

void check_power_ups(const Level& level, const Report& report) {
    const std::vector<const Entity*> power_ups = power_ups_of(level);
    const Player& start = level.settings().player;
    // A power-up that gives a field its first value again may be there to undo another.
    std::set<std::string_view> changed_keys;
    for (const Entity* power_up : power_ups) {
        for (const std::string& key : grants_of(power_up).keys) {
            const TuningField* field = find_tuning_field(key);
            if (field && field->get(grants_of(power_up).values) != field->get(start)) changed_keys.insert(key);
        }
    }
    const bool ever_dashes = is_ever(level, power_ups, [](const Player& player) { return player.has_dash(); });
    for (const Entity* power_up : power_ups) {
        const Grants& grants = grants_of(power_up);
        // What could not be read is reported already.
        if (!grants.values.extras.empty() || !grants.values.jump.extras.empty()) continue;
        const auto is_changed = [&](const std::string& key) { return changed_keys.contains(key); };
        if (std::ranges::none_of(grants.keys, is_changed)) {
            report.about(*power_up).warning("idle_power_up", "grants", "The player already has all that it grants.");
        } else if (!ever_dashes && grants_any_of(grants, {"air_dashes", "dash_cooldown", "dash_time"})) {
            report.about(*power_up).warning("idle_power_up", "grants",
                                            "It changes the dash, but nothing gives the player a \"dash_distance\".");
        }
    }
}

void check_guards(const Level& level, const Report& report) {
    const std::vector<const Entity*> power_ups = power_ups_of(level);
    std::set<const Entity*> reported;
    std::map<Gun, bool> has_gun;
    for (const Gun gun : {Gun::red, Gun::blue})
        has_gun[gun] = is_ever(level, power_ups, [gun](const Player& player) { return player.has_gun(gun); });
    for (const Entity* wire : level.entities().of(kinds_of<Wire>)) {
        for (const std::string& id : wire->as<Wire>()->from) {
            const Entity* guard = level.entities().find(id);
            if (!guard || !guard->is<Enemy>() || has_gun[guard->as<Enemy>()->weak_to]) continue;
            if (type_of(*guard)) continue;  // The game's code may kill one of its own types.
            const bool is_new = reported.insert(guard).second;
            if (is_new)
                report.about(*guard).warning(
                    "no_gun_for_it", "weak_to",
                    "A wire waits for its death, but the player never has the gun that kills it.");
        }
    }
}

}  // namespace apsis
