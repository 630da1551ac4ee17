#include "editor/tools/ready_to_play.h"

#include <algorithm>

#include "core/analysis/chain_search.h"
#include "core/analysis/jump_profile.h"
#include "core/check/check.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/scene/palette.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

/// A running jump keeps its sideways speed out to its top, and on something small that is enough to orbit for ever.
/// This raises the strength until jumps from all along the well land soon.
void strengthen_until_jumps_land(Entity& entity, const Player& player) {
    constexpr int places_on_a_line = 8;
    constexpr int most_tries = 24;  // With this growth, that is some 500 times the first strength.
    constexpr double growth = 1.3;
    constexpr double strength_step = 100;  // px/s², so that the field holds a round number.
    Entity trial = entity;
    Pull& pull = *pull_of(trial);
    pull.range.reset();
    const auto* line = entity.as<LineWell>();
    const Points path = path_of(entity);
    const Vec2 above = -right_of(normalized(path.back() - path.front(), {1, 0})) * pull.radius;
    const int places = line ? places_on_a_line : 1;
    const double patience = 2 * measure_jump(player, pull.strength).air_time;

    for (int tries = 0; tries < most_tries; ++tries) {
        bool all_land = true;
        for (int i = 0; i < places; ++i) {
            const JumpProfile jump =
                measure_jump_on(trial, lerp(path.back(), path.front(), 1.0 * i / places) + above, player, patience);
            all_land = all_land && jump.lands;
        }
        if (all_land) {
            pull_of(entity)->strength = pull.strength;
            break;
        }
        pull.strength = std::min(std::ceil(pull.strength * growth / strength_step) * strength_step, Range{}.max);
    }
}

/// How far above a standing player's centre a range can end, and still be left with room to spare. If the player has
/// air moves to leave by, it holds a plain jump.
double height_that_can_be_left(const Player& player, double strength) {
    constexpr double easy_share = 0.8;  // Of the greatest height, so that a jump need not be perfect.
    constexpr double headroom = 1.2;    // Times the plain jump's height.
    const double top = measure_jump(player, strength).top;
    return std::min(easy_share * (top + rise_of_air_moves(player, strength)), headroom * top);
}

/// From the well's centre, in whole px.
double range_at_height(const Pull& pull, const Player& player, double height) {
    constexpr double least_height = 2;  // px, so that it holds a player who stands on it.
    return std::floor(pull.radius + player.height / 2 + std::max(height, least_height));
}

/// A prefab is put into levels that have their own.
bool has_other_gravity(const Level& level, const Entity& entity) {
    if (level.settings().gravity != Vec2{} || level.settings().is_prefab) return true;
    return std::ranges::any_of(level.entities().of(source_kinds),
                               [&](const Entity* source) { return source->id != entity.id; });
}

}  // namespace

Player playable_tuning(const Level& level) {
    const Player& player = level.settings().player;
    return has_errors(check_player(player)) ? Player{} : player;
}

double usual_gravity(const Level& level) {
    constexpr double faintest = 100;  // px/s²: less is a drift, which no jump is tuned for.
    const double own = length(level.settings().gravity);
    return own >= faintest && own <= Range{}.max ? std::round(own) : Pull{}.strength;
}

void set_radius(Entity& entity, double radius, const Level& level) {
    Pull& pull = *pull_of(entity);
    const bool shrank = radius < pull.radius;
    if (pull.range) pull.range = std::max(tidy(*pull.range + radius - pull.radius), 0.0);
    pull.radius = radius;
    if (!shrank || !pull.solid || pull.falloff != Falloff::none || pull.strength <= 0) return;

    const Player player = playable_tuning(level);
    const double old_strength = pull.strength;
    strengthen_until_jumps_land(entity, player);
    if (!pull.range || pull.strength == old_strength) return;
    // A stronger pull can make a jump lower, and a range that could be left must stay so.
    const double height = *pull.range - pull.radius - player.height / 2;
    const double could_be_left = height_that_can_be_left(player, old_strength);
    const double can_be_left = height_that_can_be_left(player, pull.strength);
    if (height <= could_be_left && height > can_be_left) pull.range = range_at_height(pull, player, can_be_left);
}

void make_ready_to_play(Entity& entity, const Level& level) {
    const Player player = playable_tuning(level);
    Pull& pull = *pull_of(entity);
    pull.solid = true;
    pull.falloff = Falloff::none;
    pull.strength = usual_gravity(level);
    strengthen_until_jumps_land(entity, player);
    if (!has_other_gravity(level, entity)) {
        pull.range.reset();
        pull.priority = 0;
        return;
    }
    const double range = range_at_height(pull, player, height_that_can_be_left(player, pull.strength));
    pull.range = range;

    const Box reach = bounds_of(entity, level.settings()).grown(range - pull.radius);
    constexpr int highest_priority = static_cast<int>(Range{}.max);
    pull.priority = 1;
    for (const EntityRef& source : level.entities().shared_of(source_kinds)) {
        if (source->id == entity.id) continue;
        const GravitySource other(source);
        const bool meets = other.reach().value_or(reach).overlaps(reach);
        if (meets) pull.priority = std::max(pull.priority, std::min(other.priority(), highest_priority - 1) + 1);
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
