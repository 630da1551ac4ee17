#include "editor/tools/ready_to_play.h"

#include <algorithm>

#include "core/analysis/jump_profile.h"
#include "core/level/geometry.h"
#include "core/scene/palette.h"
#include "editor/document/edits.h"

namespace apsis {

Player playable_tuning(const Level& level) {
    const Player& player = level.settings().player;
    return has_errors(check_player(player)) ? Player{} : player;
}

double usual_gravity(const Level& level) {
    const double own = length(level.settings().gravity);
    return own >= 100 && own <= 1e6 ? std::round(own) : Pull{}.strength;
}

void make_ready_to_play(Entity& entity, const Level& level) {
    const Player player = playable_tuning(level);
    Pull& pull = *pull_of(entity);
    pull.solid = true;
    pull.falloff = Falloff::none;
    pull.strength = usual_gravity(level);

    // Round the end of a line well a jump goes as it does on a planet of that radius, and highest.
    const double top = measure_jump_on_planet(player, pull.strength, pull.radius).top;
    const double range = tidy(std::ceil((pull.radius + player.height / 2 + 1.2 * top + 8) / 8) * 8);
    pull.range = range;

    const Box reach = bounds_of(entity, level.settings()).grown(range - pull.radius);
    pull.priority = 1;
    for (auto it = level.entities().begin(); it != level.entities().end(); ++it) {
        if (!is_gravity_source(*it) || it->id == entity.id) continue;
        const GravitySource other(it.shared());
        const bool meets = other.reach().value_or(reach).overlaps(reach);
        if (meets) pull.priority = std::max(pull.priority, std::min(other.priority(), 999'999) + 1);
    }
}

std::string unused_source_color(const Level& level) {
    std::array<int, palette::sources.size()> uses{};
    for (const Entity& entity : level.entities()) {
        if (!is_gravity_source(entity)) continue;
        const Color color = color_of(entity);
        for (std::size_t i = 0; i < uses.size(); ++i) uses[i] += palette::sources[i] == color ? 1 : 0;
    }
    return color_text(palette::sources[std::min_element(uses.begin(), uses.end()) - uses.begin()]);
}

}  // namespace apsis
