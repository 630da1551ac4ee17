#include "rules/rules.h"

#include <algorithm>
#include <map>

#include "rules/soot.h"

namespace wick {
namespace {

using apsis::EntityView;
using apsis::EventDetail;
using apsis::the_player;

// In px/s.
constexpr double knock_back_speed = 260;
constexpr double knock_up_speed = 380;  // Enough to clear a bed of thorns.
constexpr double bounce_speed = 520;    // Nearly a jump, so that a stomp leads on to the next.
// In seconds.
constexpr double wick_safety = 1.2;  // Time to land and get away.
constexpr double foe_safety = 0.4;   // Less than a bounce lasts.

/// A touch from within about 65° of straight above is a stomp.
constexpr double least_stomp_height = 0.4;

/// Up, and to the side that `away` points to, under any gravity.
Vec2 knock_back(Vec2 up, Vec2 away) {
    const Vec2 right = right_of(up);
    return up * knock_up_speed + right * std::copysign(knock_back_speed, dot(away, right));
}

/// It leaves alone what has its hit points already, and follows a designer's change to them.
void give_hit_points(Simulation& level, std::string_view id, double most) {
    const std::optional<apsis::HealthView> health = level.health(id);
    if (health && health->left > 0 && health->most != most) expect(level.set_health(id, most, most));
}

/// A command that changes nothing is cheap and is not recorded. So this runs in every tick, and also catches what has
/// been spawned or edited in.
void take_charge(Simulation& level) {
    expect(level.take_over_kind("hazard"));
    expect(level.take_over_kind("enemy"));
    expect(level.take_over_type("Heart"));
    give_hit_points(level, the_player, most_hearts);
    wake_soots(level);
    for (const std::string_view type : {"Soot", "Nest"}) {
        for (const EntityView& foe : level.entities_of_type(type))
            give_hit_points(level, foe.id, field_of(level, foe.id, "hit_points", 1.0));
    }
}

void touch_heart(Simulation& level, std::string_view heart) {
    if (hearts_left(level) == most_hearts) return;
    const double healed = hearts_left(level) + field_of(level, heart, "heals", 1.0);
    expect(level.set_health(the_player, std::min<double>(healed, most_hearts), most_hearts));
    expect(level.collect(heart));
}

void hurt_wick(Simulation& level, const EventDetail& touch) {
    const double damage = field_of(level, touch.entity, "damage", 1.0);
    expect(level.hurt(the_player, damage, knock_back(level.player().up, touch.normal), wick_safety));
}

void touch_foe(Simulation& level, const EventDetail& touch, const apsis::HealthView& foe) {
    if (foe.left == 0 || foe.safe_seconds > 0) return;
    const apsis::PlayerView wick = level.player();
    const bool is_stomp = !wick.grounded && dot(touch.normal, wick.up) > least_stomp_height;
    if (!is_stomp || field_of<bool>(level, touch.entity, "prickly")) return hurt_wick(level, touch);

    const bool can_be_knocked_back = level.walker(touch.entity).has_value();
    const Vec2 knock = can_be_knocked_back ? knock_back(wick.up, -touch.normal) / 2 : Vec2{};
    expect(level.hurt(touch.entity, 1, knock, foe_safety));
    expect(level.set_velocity(the_player, without(wick.velocity, wick.up) + wick.up * bounce_speed));
}

void answer_touch(Simulation& level, const EventDetail& touch) {
    const std::optional<std::size_t> index = level.find(touch.entity);
    if (!index) return;
    const EntityView touched = level.entity(*index);
    const std::optional<apsis::HealthView> foe = level.health(touched.id);
    if (!touch.walker.empty()) {  // Soots can be lured into thorns.
        const bool is_alive = !level.walker(touch.walker)->dead;
        if (touched.kind == "hazard" && is_alive) expect(level.kill(touch.walker));
    } else if (touched.type == "Heart") {
        touch_heart(level, touched.id);
    } else if (foe) {
        touch_foe(level, touch, *foe);
    } else {
        hurt_wick(level, touch);
    }
}

void obey_lanterns(Simulation& level) {
    std::map<std::string, bool> is_all_lit;
    for (const EntityView& lantern : level.entities_of_type("Lantern")) {
        const auto target = field_of<std::string>(level, lantern.id, "opens");
        if (!target.empty()) is_all_lit.try_emplace(target, true).first->second &= lantern.on;
    }
    for (const auto& [target, is_on] : is_all_lit) expect(level.set_on(target, is_on));
}

void hatch(Simulation& level, const EntityView& nest) {
    const int period = static_cast<int>(field_of(level, nest.id, "period", 1.0) * Simulation::ticks_per_second);
    if (nest.gone || level.tick() % std::max(period, 1) != 0) return;
    const double range = field_of<double>(level, nest.id, "range");
    const auto is_near = [&](Vec2 place) { return distance(place, nest.position) < range; };
    const auto is_guard = [&](const EntityView& soot) { return !soot.gone && is_near(soot.position); };
    if (!is_near(level.player().position) || std::ranges::any_of(level.entities_of_type("Soot"), is_guard)) return;
    const std::string fields = apsis::JsonFields().number("angle", nest.angle).json();
    expect(level.spawn_prefab(field_of<std::string>(level, nest.id, "brood"), nest.position, fields));
}

}  // namespace

void apply_rules(Simulation& level) {
    if (level.won()) return;
    take_charge(level);
    const int deaths = level.deaths();
    for (const EventDetail& event : level.event_details()) {
        // After a death, Wick is far from whatever else it touched in that tick.
        if (event.type == "touched" && level.deaths() == deaths) answer_touch(level, event);
    }
    obey_lanterns(level);
    for (const EntityView& nest : level.entities_of_type("Nest")) hatch(level, nest);
    steer_soots(level);
}

int hearts_left(const Simulation& level) {
    return static_cast<int>(level.health(the_player)->left);
}

int lives_left(const Simulation& level) {
    return lives_per_level - level.deaths();
}

int embers_taken(const Simulation& level) {
    return static_cast<int>(std::ranges::count(level.entities_of_type("Ember"), true, &EntityView::gone));
}

}  // namespace wick
