#include "core/audit/advice/remedies/site.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/audit/advice/edits/push.h"
#include "core/base/text.h"
#include "core/level/geometry.h"

namespace apsis::advising {
namespace {

std::string id_if_ambiguous(const Level& level, const Entity& entity) {
    const bool is_ambiguous =
        !entity.name.empty() && std::ranges::count(level.entities(), entity.name, &Entity::name) > 1;
    return is_ambiguous ? fmt::format(" ({})", entity.id) : "";
}

}  // namespace

Site::Site(const Territory& reached, const Obstacle& step)
    : territory(reached),
      obstacle(step),
      compiled(reached.compiled()),
      state(reached.state_of(step.stand)),
      frames(state.dynamic.frames) {}

const Entity* Site::ground_underfoot() const {
    const std::optional<Contact>& support = state.player.support;
    if (!support) return nullptr;
    if (support->slider != fixed_ground) return compiled.sliders[support->slider].entity;
    const Shift shift = frames.shift(support->frame);
    return ground_at(compiled, support->frame, shift.unmoved(support->point), shift.unturned(support->normal));
}

const Entity* Site::ground_of_landing() const {
    const Landing& landing = obstacle.landing;
    if (obstacle.thing) return nullptr;
    if (landing.platform != fixed_ground) return compiled.sliders[landing.platform].entity;
    return ground_at(compiled, landing.place.frame, landing.place.rest, landing.normal);
}

GravitySample Site::gravity_at_landing() const {
    const Vec2 normal = frames.turned(obstacle.landing.place.frame, obstacle.landing.normal);
    return compiled.gravity_at(state.dynamic, obstacle.to + normal * tuning().radius);
}

bool Site::is_landing_afar() const {
    constexpr double same_way = 0.95;  // The cosine of some 18 degrees.
    const Entity* ground = ground_of_landing();
    if (obstacle.leaves_well || (ground && pull_of(*ground))) return true;
    return gravity_at_landing().source != state.player.source && dot(up_at_landing(), obstacle.up) < same_way;
}

Vec2 Site::position_of(const Entity& entity) const {
    return frames.moved(compiled.frame_tree.frame_of(entity), bounds_of(entity, compiled.level.settings()).centre());
}

double Site::distance_to(Vec2 point) const {
    return distance(point, Segment{obstacle.from, obstacle.to}.nearest(point));
}

std::vector<const Entity*> Site::nearest_of(std::vector<const Entity*> entities) const {
    constexpr std::size_t most = 2;  // Each costs a search, even if it is of no help.
    std::ranges::stable_sort(entities, {}, [&](const Entity* entity) { return distance_to(position_of(*entity)); });
    if (entities.size() > most) entities.resize(most);
    return entities;
}

std::string Site::name_of(const Entity& entity) const {
    return label_for(entity) + id_if_ambiguous(compiled.level, entity);
}

std::string Site::the(const Entity& entity) const {
    return "the " + noun_for(entity) + id_if_ambiguous(compiled.level, entity);
}

Remedy Site::remedy_for(Sort sort, const Entity& entity, const std::string& detail) const {
    return {.sort = sort,
            .key = fmt::format("{} {} {}", static_cast<int>(sort), detail, entity.id),
            .level = compiled.level,
            .position = bounds_of(entity, compiled.level.settings()).centre()};
}

Remedy Site::field_remedy(Sort sort, const Entity& entity, std::function<std::string(Entity&, int)> change) const {
    Remedy remedy = remedy_for(sort, entity);
    remedy.by = [level = compiled.level, entity, change = std::move(change)](int amount) {
        Entity changed = entity;
        Mend mend{level, change(changed, amount)};
        mend.level.put(std::move(changed));
        return mend;
    };
    return remedy;
}

void Site::propose(Remedy remedy) {
    constexpr int most_of_any = 4096;  // More is no small change, in any unit.
    remedy.most = std::min(remedy.most, most_of_any);
    const bool is_new = std::ranges::count(remedies, remedy.key, &Remedy::key) == 0;
    if (is_new && remedy.most > 0) remedies.push_back(std::move(remedy));
}

std::string words_for_way(Vec2 way) {
    constexpr double least_lean = 0.38;  // The sine of half the angle between two of the eight ways.
    std::string upright = way.y < 0 ? "up" : "down";
    std::string level = way.x < 0 ? "to the left" : "to the right";
    if (std::abs(way.x) < least_lean) return upright;
    if (std::abs(way.y) < least_lean) return level;
    return upright + " and " + level;
}

Vec2 plain_way(Vec2 from, Vec2 to, Vec2 up) {
    constexpr double close = 0.97;  // The cosine of some 14 degrees.
    const Vec2 way = normalized(to - from, -up);
    for (const Vec2 plain : {up, -up, right_of(up), -right_of(up)}) {
        if (dot(way, plain) > close) return plain;
    }
    return way;
}

}  // namespace apsis::advising
