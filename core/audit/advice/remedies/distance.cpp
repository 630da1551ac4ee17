#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/audit/advice/edits/moving.h"
#include "core/audit/advice/remedies/proposals.h"
#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/level/reshape.h"

namespace apsis::advising {
namespace {

/// `way` is in the world, at the stand's moment. The remedy's `landing_shift` is that way at rest.
Remedy moving_remedy(const Site& site, Sort sort, const Entity& entity, Vec2 way, double most) {
    const WholeMove move(site.compiled, entity);
    const Vec2 step = move.at_rest(site.frames, way);
    Remedy remedy = site.remedy_for(sort, entity);
    remedy.by = [move, step, name = site.the(entity)](int px) {
        return Mend{move.by(step * px), fmt::format("move {} {} px {}", name, px, words_for_way(step))};
    };
    remedy.most = static_cast<int>(most);
    remedy.landing_shift = step;
    return remedy;
}

void propose_moving_thing(Site& site) {
    constexpr double furthest = 640;  // Px. Further than a screen, it would be another level.
    const Entity* thing = site.obstacle.thing;
    if (!thing || !kinds_of<Goal, Pickup, Trigger>.contains(*thing)) return;
    const Vec2 player = site.state.player.body.centre;
    const Vec2 way = plain_way(site.obstacle.to, player, site.obstacle.up);
    const double most = std::min(dot(player - site.obstacle.to, way), furthest);
    Remedy remedy = moving_remedy(site, Sort::move_thing, *thing, way, most);
    remedy.is_last_resort = site.obstacle.is_on_new_ground;
    site.propose(std::move(remedy));
}

/// A planet, or a rock that is small enough to pass for one.
bool is_moon(const Site& site, const Entity* ground) {
    constexpr double largest_rock = 512;  // Px.
    if (!ground || ground->is<Tiles>()) return false;
    const Vec2 size = bounds_of(*ground, site.compiled.level.settings()).size();
    return pull_of(*ground) || std::max(size.x, size.y) < largest_rock;
}

/// The far one if it can be moved, and else the one that the player is on.
void propose_moving_planet(Site& site) {
    const Obstacle& obstacle = site.obstacle;
    const Entity* far = site.ground_of_landing();
    const Entity* near = site.ground_underfoot();
    if (!far || far == near || !site.is_landing_afar()) return;
    const double most = distance(obstacle.from, obstacle.to) - 2 * site.tuning().height;
    const Vec2 way = plain_way(obstacle.to, obstacle.from, screen_up);
    if (is_moon(site, far)) {
        site.propose(moving_remedy(site, Sort::move_ground, *far, way, most));
    } else if (near && pull_of(*near)) {
        Remedy remedy = moving_remedy(site, Sort::move_ground, *near, -way, most);
        remedy.stand_shift = std::exchange(remedy.landing_shift, {});
        site.propose(std::move(remedy));
    }
}

/// From the well's centre or its line.
double altitude_over(const Site& site, SourceIndex well, Vec2 point) {
    return distance(point, site.compiled.gravity.sources()[well].projected(point, site.frames));
}

void propose_loosening_well(Site& site) {
    constexpr int most_percent = 90;
    const SourceIndex source = site.state.player.source;
    const Entity* well = site.compiled.gravity.entity_of(source);
    const Pull* pull = well ? pull_of(*well) : nullptr;
    if (!pull || !site.obstacle.takes_a_leap()) return;

    Remedy weaker = site.field_remedy(Sort::weaken_pull, *well, [name = site.the(*well)](Entity& entity, int percent) {
        double& strength = pull_of(entity)->strength;
        strength = std::round(strength * (100 - percent) / 100);
        return fmt::format("weaken the pull of {} by {}%, to {} px/s²", name, percent, number_text(strength));
    });
    weaker.most = most_percent;
    weaker.size_of_one = 2;  // A jump of the usual height gains about as many px, once the pull is halved.
    site.propose(std::move(weaker));

    if (!site.obstacle.leaves_well) return;
    const double range = pull->range.value_or(std::round(altitude_over(site, source, site.obstacle.to)));
    Remedy shorter =
        site.field_remedy(Sort::shorten_range, *well, [name = site.the(*well), range](Entity& entity, int px) {
            std::optional<double>& own = pull_of(entity)->range;
            const std::string by = own ? fmt::format(" by {} px,", px) : "";
            own = tidy(range - px);
            return fmt::format("shorten the range of {}{} to {} px", name, by, number_text(*own));
        });
    shorter.most = static_cast<int>(range - altitude_over(site, source, site.obstacle.from) - site.tuning().height);
    site.propose(std::move(shorter));
}

void propose_longer_range(Site& site) {
    const SourceIndex source = site.gravity_at_landing().source;
    const Entity* well = site.compiled.gravity.entity_of(source);
    const Pull* pull = well ? pull_of(*well) : nullptr;
    if (!pull || !pull->range || source == site.state.player.source) return;
    const double range = *pull->range;
    Remedy remedy =
        site.field_remedy(Sort::lengthen_range, *well, [name = site.the(*well), range](Entity& entity, int px) {
            const double longer = tidy(range + px);
            pull_of(entity)->range = longer;
            return fmt::format("lengthen the range of {} by {} px, to {} px", name, px, number_text(longer));
        });
    remedy.most = static_cast<int>(altitude_over(site, source, site.obstacle.from) - site.tuning().height - range);
    site.propose(std::move(remedy));
}

}  // namespace

void propose_for_distance(Site& site) {
    propose_moving_thing(site);
    propose_moving_planet(site);
    propose_loosening_well(site);
    propose_longer_range(site);
}

}  // namespace apsis::advising
