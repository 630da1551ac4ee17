#include "editor/tools/ready_to_play.h"

#include <algorithm>

#include "core/analysis/jump_profile.h"
#include "core/level/geometry.h"
#include "core/scene/palette.h"
#include "editor/document/edits.h"
#include "editor/tools/arc_looks.h"

namespace apsis {
namespace {

/// A running jump keeps its sideways speed out to its top, and on something small that is enough to orbit for ever.
/// This raises the strength until jumps from all along the well land soon, and returns the highest of them.
double strengthen_until_jumps_land(Entity& entity, const Player& player) {
    Entity trial = entity;
    Pull& pull = *pull_of(trial);
    pull.range.reset();
    const auto* line = entity.as<LineWell>();
    const Points path = path_of(entity);
    const Vec2 above = -right_of(normalized(path.back() - path.front(), {1, 0})) * pull.radius;
    const int places = line ? 8 : 1;
    const double patience = 2 * measure_jump(player, pull.strength).air_time;

    double top = 0;
    for (int tries = 0; tries < 24; ++tries) {
        bool all_land = true;
        top = 0;
        for (int i = 0; i < places; ++i) {
            const JumpProfile jump =
                measure_jump_on(trial, lerp(path.back(), path.front(), 1.0 * i / places) + above, player, patience);
            all_land = all_land && jump.lands;
            top = std::max(top, jump.top);
        }
        if (all_land) {
            pull_of(entity)->strength = pull.strength;
            break;
        }
        pull.strength = std::min(std::ceil(pull.strength * 1.3 / 100) * 100, 1e6);
    }
    return top;
}

}  // namespace

Player playable_tuning(const Level& level) {
    const Player& player = level.settings().player;
    return has_errors(check_player(player)) ? Player{} : player;
}

double usual_gravity(const Level& level) {
    const double own = length(level.settings().gravity);
    return own >= 100 && own <= 1e6 ? std::round(own) : Pull{}.strength;
}

void set_radius(Entity& entity, double radius, const Level& level) {
    Pull& pull = *pull_of(entity);
    const bool shrank = radius < pull.radius;
    if (pull.range) pull.range = std::max(tidy(*pull.range + radius - pull.radius), 0.0);
    pull.radius = radius;
    if (shrank && pull.solid && pull.falloff == Falloff::none && pull.range && pull.strength > 0) {
        strengthen_until_jumps_land(entity, playable_tuning(level));
    }
}

void make_ready_to_play(Entity& entity, const Level& level) {
    const Player player = playable_tuning(level);
    Pull& pull = *pull_of(entity);
    pull.solid = true;
    pull.falloff = Falloff::none;
    pull.strength = usual_gravity(level);
    const double top = strengthen_until_jumps_land(entity, player);
    const double range = tidy(std::ceil((pull.radius + player.height / 2 + 1.2 * top + 8) / 8) * 8);
    pull.range = range;

    const Box reach = bounds_of(entity, level.settings()).grown(range - pull.radius);
    pull.priority = 1;
    for (const EntityRef& source : level.entities().shared_of(source_kinds)) {
        if (source->id == entity.id) continue;
        const GravitySource other(source);
        const bool meets = other.reach().value_or(reach).overlaps(reach);
        if (meets) pull.priority = std::max(pull.priority, std::min(other.priority(), 999'999) + 1);
    }
}

std::string unused_source_color(const Level& level) {
    std::array<int, palette::sources.size()> uses{};
    for (const Entity* source : level.entities().of(source_kinds)) {
        const Color color = color_of(*source);
        for (std::size_t i = 0; i < uses.size(); ++i) uses[i] += palette::sources[i] == color ? 1 : 0;
    }
    return color_text(palette::sources[std::min_element(uses.begin(), uses.end()) - uses.begin()]);
}

}  // namespace apsis
