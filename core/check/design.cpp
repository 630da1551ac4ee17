#include <fmt/core.h>

#include <set>

#include "apsis/box.h"
#include "core/base/text.h"
#include "core/check/validators.h"
#include "core/level/kind_table.h"
#include "core/level/typing.h"

namespace apsis {

void check_start_and_end(const Level& level, const Report& report) {
    const Entity* spawn = nullptr;
    for (const Entity* entity : level.entities().of(kinds_of<Spawn>)) {
        if (spawn) {
            report.about(*entity).warning(
                "extra_spawn", "",
                fmt::format("This spawn is not used: the player starts at {}.", in_quotes(spawn->id)));
        } else {
            spawn = entity;
        }
    }
    if (!spawn) report.error("no_spawn", "", "The level has no spawn, so the player has nowhere to start.");
    if (!level.entities().first_of(kinds_of<Goal>))
        report.warning("no_goal", "", "The level has no goal, so it cannot be won.");
    const std::optional<Rect>& bounds = level.settings().bounds;
    if (spawn && bounds && !bounds->box().contains(spawn->position)) {
        report.about(*spawn).warning("outside_bounds", "position",
                                     "The spawn is outside the level's bounds, where the player dies.");
    }
}

void check_wiring(const Level& level, const Report& report) {
    std::set<std::string_view> wired;
    for (const Entity* entity : level.entities().of(kinds_of<Wire>)) {
        const auto* wire = entity->as<Wire>();
        wired.insert(wire->from.begin(), wire->from.end());
        wired.insert(wire->to.begin(), wire->to.end());
    }
    for (const Entity* entity : level.entities().of(kinds_with(&KindInfo::needs_wire))) {
        // The game's code may work one of its own types.
        if (wired.contains(entity->id) || type_of(*entity)) continue;
        const char* message = gives_signal(*entity)
                                  ? "No wire starts here, so it works nothing."
                                  : "No wire ends here, so it never moves. If your game works it, give it a type.";
        report.about(*entity).warning("not_wired", "", message);
    }
}

void check_ranges(const Level& level, const Report& report) {
    for (const Entity* each : level.entities().of(source_kinds)) {
        const Entity& entity = *each;
        const Pull* pull = pull_of(entity);
        if (!pull || !pull->solid || !pull->range || pull->strength == 0) continue;
        const double standing = pull->radius + level.settings().player.height / 2;
        if (*pull->range > standing) continue;
        report.about(entity).warning(
            "short_range", "range",
            fmt::format("Its range does not reach a player who stands on it. That takes more than {} px.",
                        number_text(standing)));
    }
}

}  // namespace apsis
