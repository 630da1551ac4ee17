#pragma once

#include <functional>

#include "core/level/geometry.h"
#include "core/math/noise.h"
#include "core/sim/props/grapple.h"
#include "tests/support/levels.h"

/// What the trials of trials.h are made with.
namespace apsis::test {

/// Plays a script on a turned level, and tells it where the player is as if the level were upright.
class Scripted {
public:
    using Condition = std::function<bool()>;

    Scripted(const Level& level, double angle)
        : compiled_(level), state_(initial_state(compiled_)), turn_(direction(angle)) {}

    Vec2 at() const { return unrolled(unrotated(state_.player.body.centre, turn_)); }
    Vec2 prop_at(const std::string& id) const {
        return unrolled(unrotated(state_.dynamic.props[index_of(compiled_.props, id)].position, turn_));
    }
    /// From now on, places are told as if the planet under the spawn were flat.
    void unroll(double radius) { planet_radius_ = radius; }
    Vec2 unrolled(Vec2 upright) const {
        if (planet_radius_ == 0) return upright;
        const Vec2 out = upright - Vec2{0, planet_radius_};
        return {planet_radius_ * radians(angle_of(right_of(out))), planet_radius_ - length(out)};
    }
    const PlayerState& player() const { return state_.player; }
    const Player& tuning() const { return compiled_.player_in(state_.dynamic); }
    const DynamicState& dynamic() const { return state_.dynamic; }
    bool is_riding() const { return player().support && player().support->frame != no_frame; }
    bool has_won() const { return state_.won && state_.deaths == 0; }
    const Replay& replay() const { return replay_; }

    void hold(const Input& input, int ticks = 1) {
        Input aimed = input;
        if (state_.dynamic.held != no_prop) aimed.aim = aim_along(carried_toward_);
        for (int i = 0; i < ticks && !is_over(); ++i) {
            step(compiled_, state_, aimed);
            replay_.append(aimed);
        }
    }
    /// For one tick at least.
    void hold(const Input& input, const Condition& is_done) {
        constexpr int patience = 30 * ticks_per_second;
        for (int i = 0; i < patience && !is_over(); ++i) {
            hold(input);
            if (is_done()) return;
        }
        has_given_up_ = true;
    }

    void run_to(double x) {
        const double way = x > at().x ? 1 : -1;
        hold({.move = way}, [&] { return way * (at().x - x) >= 0; });
    }
    void rise(double way) {
        hold({.move = way, .jump = true}, [&] { return dot(player().velocity, player().body.up) <= 0; });
        hold({.move = way});
    }
    void land(double way) {
        hold({.move = way}, [&] { return player().is_held_up(); });
    }
    void dash(Vec2 stick) {
        hold({.move = stick.x, .climb = stick.y, .dash = true});
        hold({.move = stick.x}, [&] { return !player().dash.active(); });
    }
    /// A jump, each air jump, and any dash, with a fall of some ticks after each.
    void fly(double way, Vec2 dash_stick, int falling_ticks) {
        for (int jumps = 0; jumps <= tuning().air_jumps; ++jumps) {
            rise(way);
            hold({.move = way}, falling_ticks);
        }
        if (tuning().has_dash()) dash(dash_stick);
        land(way);
    }
    void swim(double way, int ticks_between_strokes, const Condition& is_done) {
        for (int strokes = 0; strokes < 200 && !is_done(); ++strokes) {
            hold({.move = way, .jump = true});
            hold({.move = way}, ticks_between_strokes - 1);
        }
    }
    /// Waits for longer and longer, until what `attempt` then plays leaves the player alive and returns true.
    void time(const Condition& attempt) {
        constexpr int longest_wait = 30 * ticks_per_second;
        constexpr int ticks_between_attempts = 10;
        for (int waited = 0; waited < longest_wait && !is_over(); waited += ticks_between_attempts) {
            const State state_before = state_;
            const Replay replay_before = replay_;
            const bool worked = attempt();
            if (has_won() || (worked && !is_over())) return;
            state_ = state_before;
            replay_ = replay_before;
            has_given_up_ = false;
            hold({}, ticks_between_attempts);
        }
        has_given_up_ = true;
    }
    void shoot_at(Vec2 point) { hold({.aim = angle_of(rotated(point - at(), turn_)), .fire = true}); }
    void grab_at(Vec2 point) { hold({.aim = aim_along(point - at()), .grab = true}); }
    /// Swings the held prop from overhead until it is over the point, and lets it go.
    void set_down_over(Vec2 point) {
        const double reach = tuning().hold_distance;
        const double aside = std::clamp(point.x - at().x, -reach, reach);
        carried_toward_ = {aside, -std::sqrt(reach * reach - aside * aside)};
        hold({}, ticks_per_second);
        hold({.grab = true});
        hold({}, ticks_per_second / 2);
        carried_toward_ = screen_up;
    }
    /// Whether a prop or a wall is just ahead.
    bool is_blocked(double way) const {
        const Capsule& body = player().body;
        const Vec2 ray = right_of(body.up) * (way * (body.radius + 12));
        return look_along(compiled_, state_.dynamic, body.centre - body.up * 4, ray).blocked;
    }

private:
    /// For a direction in which up is the player's.
    double aim_along(Vec2 way) const { return std::round(angle_of(rotated(way, right_of(player().body.up)))); }
    bool is_over() const { return state_.won || state_.deaths > 0 || has_given_up_; }

    CompiledLevel compiled_;
    State state_;
    Vec2 turn_;
    double planet_radius_ = 0;
    Vec2 carried_toward_ = screen_up;
    Replay replay_;
    bool has_given_up_ = false;
};

using Script = std::function<void(Scripted&)>;

/// A trial as it is being built, upright, with the spawn at the origin. `hardness` is from 0 to 1.
struct Trial {
    double any(double low, double high) { return std::round(noise.between(low, high)); }
    bool coin() { return noise.below(2) == 0; }

    std::string add(Kind kind, Vec2 position) {
        return entities.emplace_back(Entity{"e" + std::to_string(entities.size()), std::move(kind), position}).id;
    }
    /// Gives the entity that was added last a parent.
    void carry_on(std::string parent, bool keeps_angle = false) {
        entities.back().parent = std::move(parent);
        entities.back().keeps_angle = keeps_angle;
    }
    void add_block(const Box& box, Surface surface = {}, Crumbling crumbling = {}) {
        const Points points = TurnedBox{{}, box.size() / 2}.outline();
        add(Solid{.points = points, .surface = surface, .crumbling = crumbling}, box.centre());
    }
    void add_floor(double west, double east, double top = 0, Surface surface = {}) {
        add_block({{west, top}, {east, top + 40}}, surface);
    }
    /// On a floor whose top is there.
    void add_goal(Vec2 foot) { add(Goal{}, foot - Vec2{0, 24}); }
    std::string add_power_up(Vec2 position, Names keys, Player values) {
        return add(Pickup{.grants = SharedValue<Grants>::of({std::move(values), std::move(keys)})}, position);
    }
    std::string add_door(double x, double height) {
        return add(Door{{16, height}, {0, -height}, 600}, {x, -height / 2});
    }
    void add_hall(double west, double east, double height) {
        add_floor(west, east);
        add_floor(west, east, -height - 40);
        add_block({{west - 40, -height - 40}, {west, 40}});
        add_block({{east, -height - 40}, {east + 40, 40}});
    }

    void vary_tuning() {
        player.jump.mode = static_cast<JumpMode>(noise.below(3));
        player.jump.release = static_cast<JumpRelease>(noise.below(2));
        player.jump.height = any(70, 120);
        player.jump.speed = any(500, 650);
        player.run_speed = any(180, 300);
        player.air_acceleration = any(600, 2400);
        player.climb_speed = any(60, 220);
        if (coin()) player.accel_time = player.stop_time = any(5, 25) / 100;
        if (coin()) player.fall_gravity = any(10, 18) / 10;
        if (coin()) player.air_drag = any(200, 900);
    }
    void give_dash() {
        player.dash_distance = any(80, 180);
        player.dash_time = any(10, 22) / 100;
    }
    void give_air_moves() {
        player.air_jumps = noise.below(3);
        if (player.air_jumps == 0 || noise.below(4) > 0) give_dash();
    }

    Noise noise;
    double hardness = 1;
    Player player;
    Entities entities{spawn_at()};
    bool is_in_space = false;
};

struct TrialSort {
    std::string_view name;
    Script (*build)(Trial&);
    bool has_hardness = true;  ///< If not, a script that loses is not tried on an easier level.
};

/// Those that need something that moves.
std::vector<TrialSort> motion_trials();
/// Those that need crates or balls.
std::vector<TrialSort> prop_trials();

}  // namespace apsis::test
