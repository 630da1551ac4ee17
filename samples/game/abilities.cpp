#include "samples/game/abilities.h"

namespace apsis::game {

Abilities abilities_in(const Simulation& simulation) {
    const auto level_has = [&](std::string_view kind) { return !simulation.entities_of_kind(kind).empty(); };
    const auto tuned = [&](std::string_view key) {
        return simulation.tuning_field(the_player, key).value_or(FieldItems{});
    };
    const bool has_grapple = tuned("grapple") == FieldItems{true};
    return {.dash = simulation.moves().can_dash,
            .grab = has_grapple && (level_has("crate") || level_has("ball")),
            .swap = tuned("guns").size() > 1 && level_has("enemy")};
}

}  // namespace apsis::game
