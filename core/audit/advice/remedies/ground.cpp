#include <fmt/core.h>

#include <algorithm>

#include "core/audit/advice/edits/push.h"
#include "core/audit/advice/remedies/proposals.h"
#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/level/reshape.h"

namespace apsis::advising {
namespace {

/// A push in the world at the stand's moment, of ground that a frame carries.
struct PushRemedy {
    Sort sort = Sort::lower_ledge;
    std::string verb;  ///< The words before the ground's name.
    Push push;
    FrameIndex frame = no_frame;
};

void propose_push(Site& site, const Entity& ground, const PushRemedy& wanted) {
    const Shift shift = site.frames.shift(wanted.frame);
    Push push{shift.unmoved(wanted.push.near), shift.unturned(wanted.push.facing), shift.unturned(wanted.push.way),
              shift.unmoved(wanted.push.limit)};
    if (&ground == site.ground_underfoot()) push.stand = shift.unmoved(site.obstacle.from);
    const std::optional<PushedGround> edit = pushed(site.compiled, ground, push);
    if (!edit) return;

    const bool is_tiles = ground.is<Tiles>();
    const double px = length(edit->step);
    std::string start =
        fmt::format("{} {}", wanted.verb,
                    is_tiles ? in_quotes(ground.name.empty() ? ground.id : ground.name) : site.name_of(ground));
    if (is_tiles) start += fmt::format(" at {}, {}", number_text(push.near.x, 0), number_text(push.near.y, 0));

    Remedy remedy = site.remedy_for(wanted.sort, ground, edit->face);
    remedy.by = [by = edit->by, start, is_tiles, px](int amount) -> std::optional<Mend> {
        const std::optional<Level> level = by(amount);
        if (!level) return std::nullopt;
        const std::string length = number_text(amount * px, 1) + " px";
        const std::string tiles = counted(static_cast<std::size_t>(amount), "tile");
        return Mend{*level, fmt::format("{} by {}", start, is_tiles ? fmt::format("{} ({})", tiles, length) : length)};
    };
    remedy.most = edit->most;
    remedy.size_of_one = px;
    remedy.position = push.near;
    remedy.is_last_resort = ground.is<Door>();
    if (wanted.sort != Sort::raise_roof) remedy.landing_shift = edit->step;
    site.propose(std::move(remedy));
}

void propose_for_ledge(Site& site) {
    // In px: what is left of a wall or a gap at the most, which any player can get over.
    constexpr double easy_rise = 16;
    constexpr double easy_gap = 32;
    const Obstacle& obstacle = site.obstacle;
    const Entity* ground = site.ground_of_landing();
    if (!ground || site.is_landing_afar()) return;

    const Vec2 up = site.up_at_landing();
    const Vec2 back = -normalized(without(obstacle.onward(), up), obstacle.onward());
    const FrameIndex frame = obstacle.landing.place.frame;
    const Vec2 inside = obstacle.to - site.frames.turned(frame, obstacle.landing.normal) * just_inside;
    if (obstacle.rise() > easy_rise) {
        const Push push{inside, up, -up, obstacle.to - up * (obstacle.rise() - easy_rise)};
        propose_push(site, *ground, {Sort::lower_ledge, "lower the ledge", push, frame});
    }
    if (obstacle.across() > easy_gap + easy_rise) {
        const Push push{inside, back, back, obstacle.to + back * (obstacle.across() - easy_gap)};
        propose_push(site, *ground, {Sort::close_gap, "close the gap before", push, frame});
    }
}

/// The first ground that the player's body would be in, if it slid along the floor from `from` to the landing.
std::optional<std::pair<Contact, Vec2>> first_blockage(const Site& site, Vec2 from) {
    constexpr double stride = 4;         // Px, as are the next two.
    constexpr double most_length = 512;  // A longer way is no passage that the player has come to.
    constexpr double least_overlap = 0.5;
    const Obstacle& obstacle = site.obstacle;
    const Gait& gait = site.compiled.gait_in(site.state.dynamic);
    const double way = distance(from, obstacle.to);
    if (way > most_length) return std::nullopt;

    const int strides = static_cast<int>(way / stride) + 1;
    for (int i = 1; i <= strides; ++i) {
        const Vec2 sole = lerp(from, obstacle.to, 1.0 * i / strides);
        const Capsule body{sole + obstacle.up * (gait.half_axis + gait.radius), obstacle.up, gait.half_axis,
                           gait.radius};
        std::optional<Contact> deepest;
        const auto meet = [&](const Edge& edge) {
            const Contact contact = contact_between(body, edge);
            const bool is_in_the_way = !edge.one_way() && contact.gap < -least_overlap &&
                                       dot(contact.point - sole, obstacle.up) > gait.step_height;
            if (is_in_the_way && (!deepest || contact.gap < deepest->gap)) deepest = contact;
        };
        site.compiled.terrain.query(body.bounds(), meet);
        site.compiled.query_changing_ground(site.state.dynamic, body.bounds(), meet);
        if (deepest) return std::pair(*deepest, sole);
    }
    return std::nullopt;
}

void propose_for_roof(Site& site) {
    constexpr double level_enough = 32;  // Px, as is the next.
    constexpr double headroom = 6;
    const Obstacle& obstacle = site.obstacle;
    if (obstacle.thing) return;
    const bool is_level = std::abs(obstacle.rise()) < level_enough;
    const auto blockage = first_blockage(site, is_level ? obstacle.from : obstacle.to);
    if (!blockage) return;

    const auto& [contact, sole] = *blockage;
    const Shift shift = site.frames.shift(contact.frame);
    const Entity* roof =
        contact.slider != fixed_ground
            ? site.compiled.sliders[contact.slider].entity
            : ground_at(site.compiled, contact.frame, shift.unmoved(contact.point), shift.unturned(contact.normal));
    if (!roof || pull_of(*roof) || roof->is<Button>()) return;
    const Vec2 up = obstacle.up;
    const Vec2 on_floor = sole + without(contact.point - sole, up) + obstacle.onward() * just_inside;
    const Push push{on_floor + up * just_inside, -up, up, on_floor + up * (site.tuning().height + headroom)};
    const bool is_reshaped = roof->is<Solid>() || roof->is<Tiles>();
    const std::string verb = is_reshaped ? "raise the underside of" : "raise";
    propose_push(site, *roof, {Sort::raise_roof, verb, push, contact.frame});
}

void propose_for_hazards(Site& site) {
    constexpr double least_width = 16;  // Px.
    std::vector<const Entity*> hazards = site.compiled.level.entities().of(kinds_of<Hazard>);
    std::erase_if(hazards, [&](const Entity* hazard) {
        const Vec2 size = hazard->as<Hazard>()->size;
        return site.distance_to(site.position_of(*hazard)) > size.y / 2 + site.tuning().height;
    });
    for (const Entity* hazard : site.nearest_of(hazards)) {
        Remedy remedy =
            site.field_remedy(Sort::shorten_hazard, *hazard, [name = site.the(*hazard)](Entity& entity, int px) {
                double& width = entity.as<Hazard>()->size.x;
                width = tidy(width - px);
                return fmt::format("shorten {} by {} px", name, px);
            });
        remedy.most = static_cast<int>(hazard->as<Hazard>()->size.x - least_width);
        site.propose(std::move(remedy));
    }
}

}  // namespace

void propose_for_ground(Site& site) {
    propose_for_ledge(site);
    propose_for_roof(site);
    propose_for_hazards(site);
}

}  // namespace apsis::advising
