#include "tests/support/solvable.h"

#include "core/analysis/recording.h"
#include "core/analysis/run.h"
#include "core/level/geometry.h"
#include "core/level/level_bounds.h"
#include "core/math/noise.h"
#include "tests/support/levels.h"

namespace apsis::test {
namespace {

enum class Moves { plain, all };

class Builder {
public:
    Builder(Noise& noise, Moves moves) : noise_(noise), moves_(moves), spread_(moves == Moves::all ? 1.6 : 1) {}

    Level build() {
        Settings settings;
        settings.player.jump.mode = static_cast<JumpMode>(noise_.below(3));
        const bool is_sluggish = noise_.below(3) == 0;
        if (is_sluggish) {
            settings.player.accel_time = 0.15;
            settings.player.stop_time = 0.15;
        }
        // 0 is planets. The rest are ledges: from 2 with enemies and platforms, from 3 with doors, at 3 with gravity
        // zones, and at 4 with crates.
        const int sort = noise_.below(5);
        if (sort > 0) settings.gravity = {0, 1500};
        if (sort == 0) {
            add_planets();
        } else {
            add_ledges(sort);
        }
        if (moves_ == Moves::plain) return {settings, entities_};
        choose_moves(settings.player);
        vary_ground();
        return turned({settings, entities_}, any(0, 359));
    }

private:
    double any(double low, double high) { return std::round(noise_.between(low, high)); }
    std::string add(Kind kind, Vec2 position, double angle = 0) {
        return entities_.emplace_back(Entity{"e" + std::to_string(entities_.size()), std::move(kind), position, angle})
            .id;
    }
    void add_slab(Vec2 centre, Vec2 half, double angle = 0, bool one_way = false) {
        add(Solid{.points = TurnedBox{{}, half}.outline(), .one_way = one_way}, centre, angle);
    }

    void add_planets() {
        add(Spawn{}, {0, -200});
        for (int i = 0; i < 25; ++i) {
            const int row = i / 5;
            const int column = i % 5;
            const Vec2 at =
                i == 0 ? Vec2{} : Vec2{column * 380 + any(-50, 50), row * 380 + any(-50, 50)} * std::sqrt(spread_);
            const Pull pull{.strength = any(2500, 4500), .radius = any(70, 130), .range = any(260, 340), .solid = true};
            if (i > 0 && noise_.below(6) == 0) {
                add(LineWell{{2500, 24, Falloff::none, 220, 0, true}, {-110, 0}, {110, 0}}, at, any(0, 180));
            } else {
                add(Well{pull}, at);
                if (i > 0 && noise_.below(3) == 0) add(Hazard{{30, 16}}, at + direction(any(0, 360)) * pull.radius);
            }
        }
    }

    void add_feature(Vec2 top, double half, int sort) {
        const Vec2 on = top + Vec2{any(-half, half) / 2, 0};
        const int roll = noise_.below(12);
        if (roll == 0) add(Hazard{{any(20, 50), 16}}, on - Vec2{0, 8});
        if (roll == 1) add(Pad{.mode = PadMode::launch, .speed = any(700, 1000)}, on - Vec2{0, 4});
        if (roll == 2) add_slab(on - Vec2{0, 60}, {12, 60});
        if (roll == 3 && sort >= 2) add(Enemy{.weak_to = static_cast<Gun>(noise_.below(2))}, on - Vec2{0, 13});
        if (roll == 4 && sort >= 3) {
            const std::string button =
                add(Button{.mode = static_cast<SwitchMode>(1 + noise_.below(3))}, top - Vec2{half / 2, 3});
            add(Wire{{button}, {add(Door{{16, 200}, {0, -200}}, top + Vec2{half - 8, -100})}}, {});
        }
        if (roll == 5 && sort == 3)
            add(GravityZone{{160, 320}, {any(-1, 1) * 900, any(-1500, 600)}}, on - Vec2{0, 240});
        if (roll == 6 && sort == 4 && noise_.below(2) == 0) add(Crate{}, on - Vec2{0, 17});
    }

    void add_ledges(int sort) {
        add(Spawn{}, {0, -17});
        add_slab({0, 16}, {100, 16});
        for (int row = -3; row <= 2; ++row) {
            for (double x = -1500 + any(0, 100); x < 1500;) {
                const double half = any(30, 130);
                const Vec2 top{x + half, spread_ * row * 150 + any(-50, 50)};
                x += 2 * half + spread_ * any(50, 190);
                if (noise_.below(5) == 0 || (std::abs(top.x) < half + 110 && std::abs(top.y) < 130)) continue;
                if (sort >= 2 && noise_.below(8) == 0) {
                    add(Platform{.path = {{any(-200, 200), any(-150, 150)}}, .speed = any(50, 140), .one_way = true},
                        top);
                } else if (noise_.below(5) == 0) {
                    add_slab(top, {half, 10}, any(-35, 35));
                } else {
                    add_slab(top + Vec2{0, 10}, {half, 10}, 0, noise_.below(4) == 0);
                    add_feature(top, half, sort);
                }
            }
        }
    }

    bool coin() { return noise_.below(2) == 0; }

    void choose_moves(Player& player) {
        player.air_jumps = noise_.below(3);
        if (coin()) player.dash_distance = any(80, 200);
        if (coin()) player.wall_jump_push = any(150, 350);
        if (coin()) player.wall_slide_speed = any(60, 200);
        if (coin()) player.fast_fall_speed = 1400;
        if (coin()) player.jump.run_bonus = 0.3;
        player.air_acceleration = any(600, 2400);
    }

    static SharedValue<Grants> random_grants(int roll) {
        const std::array<const char*, 4> keys{"air_jumps", "dash_distance", "run_speed", "height"};
        const Player values{.height = 20, .run_speed = 120, .air_jumps = 2, .dash_distance = 160};
        return SharedValue<Grants>::of({values, {keys.at(roll)}});
    }

    /// Gives some of the ground a surface, and puts things on or beside it.
    void vary_ground() {
        for (std::size_t i = entities_.size() - 1; i > 1; --i) {
            Surface* surface = nullptr;
            auto* solid = entities_[i].as<Solid>();
            if (solid) surface = &solid->surface;
            if (auto* well = entities_[i].as<Well>()) surface = &well->surface;
            if (!surface) continue;
            const int roll = noise_.below(10);
            if (roll == 0) surface->grip = any(5, 40) / 100;
            if (roll == 1) surface->conveyor = any(-200, 200);
            if (roll == 2) surface->deadly = true;
            if (roll >= 8 && solid) solid->crumbling = {any(2, 10) / 10, any(1, 5)};
            add_beside(entities_[i].position - Vec2{0, solid ? 10 : pull_of(entities_[i])->radius});
        }
    }

    void add_beside(Vec2 top) {
        const int roll = noise_.below(12);
        if (roll <= 1) add(Ladder{{any(16, 40), 260}}, top + Vec2{any(-60, 60), -130});
        if (roll == 2) add(Water{.size = {any(150, 400), any(150, 400)}, .round = coin()}, top - Vec2{0, 100});
        if (roll == 3) add_slab(top + Vec2{any(-150, 150), -200}, {12, 160});
        if (roll == 4) add(Pickup{.grants = random_grants(noise_.below(4))}, top - Vec2{0, 20});
        if (roll == 5) {
            const std::string key = add(Pickup{}, top - Vec2{0, 20});
            const std::string door = add(Door{{16, 400}, {0, -400}}, top + Vec2{any(-300, 300), -100});
            add(Wire{.from = {key}, .to = {door}, .invert = noise_.below(4) == 0}, {});
        }
    }

    Noise& noise_;
    Moves moves_;
    double spread_;  ///< Of the gaps between pieces of ground.
    std::vector<Entity> entities_;
};

/// Random inputs, with any that lead to a death taken back, until the player stands far from the start.
std::optional<Recording> wander(const CompiledLevel& compiled, Noise& noise, Moves moves) {
    Recording run(compiled, std::nullopt);
    const double wanted = noise.between(1020, 1500);
    double leaning = noise.below(2) == 0 ? -1 : 1;
    std::vector<int> footholds{0};
    for (int stretch = 0; stretch < 400; ++stretch) {
        if (noise.below(25) == 0) leaning = -leaning;
        Input input{.move = noise.below(3) == 0 ? noise.below(3) - 1 : leaning, .jump = noise.below(2) == 0};
        if (moves == Moves::all) {
            input.climb = std::min(noise.below(4) - 1, 1);
            input.dash = noise.below(3) == 0;
        }
        for (int ticks = 3 + noise.below(28); ticks > 0 && run.state().deaths == 0; --ticks) run.step(compiled, input);
        if (run.state().deaths > 0) {
            footholds.resize(std::max<std::size_t>(footholds.size(), 3) - static_cast<std::size_t>(noise.below(3)));
            run.seek(compiled, footholds.back());
        } else if (run.state().player.grounded()) {
            if (distance(run.state().player.body.centre, compiled.spawn.position) >= wanted) return run;
            footholds.push_back(run.state().tick);
        }
    }
    return std::nullopt;
}

bool hopping_wins(const CompiledLevel& compiled) {
    for (const double way : {-1, 1}) {
        for (const int period : {20, 35, 50, 70}) {
            Replay hops;
            for (int tick = 0; tick < 1800; ++tick) hops.append({.move = way, .jump = tick % period < period - 5});
            if (run_replay(compiled, hops).state.won) return true;
        }
    }
    return false;
}

Solvable wandered_level(int seed, Moves moves) {
    for (Noise noise(static_cast<std::uint64_t>(seed) * 7919 + 1);;) {
        Level level = Builder(noise, moves).build();
        // Bounds that the goal cannot shift, and near enough that a fall is soon over.
        const Box bounds = content_bounds(level).grown(500);
        Settings settings = level.settings();
        settings.bounds = Rect{bounds.min, bounds.size()};
        level.set(std::move(settings));
        const std::optional<Recording> run = wander(CompiledLevel(level), noise, moves);
        if (!run) continue;
        level.put({"goal", Goal{}, run->state().player.body.centre});
        const CompiledLevel compiled(level);
        const State end = run_replay(compiled, run->replay()).state;
        if (end.won && end.deaths == 0 && !hopping_wins(compiled)) return {level, run->replay()};
    }
}

}  // namespace

Solvable solvable_level(int seed) {
    return wandered_level(seed, Moves::plain);
}

Solvable solvable_level_with_moves(int seed) {
    return wandered_level(seed, Moves::all);
}

}  // namespace apsis::test
