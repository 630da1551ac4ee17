
#include "core/level/geometry.h"
#include "core/math/noise.h"
#include "core/sim/surfaces/crumbling.h"
#include "tests/support/upright.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// A square of walls that have no thickness, round all sorts of ground.
struct Yard {
    /// If so, things overlap and leave slots and wedges. Otherwise the largest player fits between any two.
    bool is_crowded = false;

    double reach() const { return is_crowded ? 300 : 560; }
};

Player player_with_every_move(Noise& noise) {
    Player player{.radius = noise.between(5, 14)};
    player.height = player.radius * noise.between(2, 5);
    player.run_speed = noise.between(120, 600);
    player.accel_time = noise.between(0, 0.4);
    player.stop_time = noise.between(0, 0.4);
    player.turn_time = noise.between(0, 0.2);
    player.air_drag = noise.between(0, 1500);
    player.fall_gravity = noise.between(0.5, 2.5);
    player.fast_fall_speed = noise.between(900, 4000);
    player.air_jumps = 1 + noise.below(2);
    player.wall_slide_speed = noise.between(0, 150);
    player.wall_jump_push = noise.between(100, 900);
    player.dash_distance = noise.below(3) == 0 ? noise.between(300, 2000) : noise.between(60, 200);
    player.dash_time = noise.between(0.02, 0.3);
    player.climb_speed = noise.between(60, 600);
    player.corner_correction = noise.between(0, 12);
    player.jump.mode = static_cast<JumpMode>(noise.below(3));
    player.jump.release = JumpRelease::cut;
    player.jump.run_bonus = noise.between(0, 0.5);
    return player;
}

Vec2 random_pair(Noise& noise, double low, double high) {
    return {noise.between(low, high), noise.between(low, high)};
}

Surface random_surface(Noise& noise) {
    return {.grip = noise.below(2) == 0 ? 1 : noise.between(0, 1),
            .conveyor = noise.below(2) == 0 ? 0 : noise.between(-400, 400)};
}

Solid random_rock(Noise& noise) {
    Solid rock{.surface = random_surface(noise)};
    for (int angle = 0; angle < 360; angle += 72) rock.points.push_back(direction(angle) * noise.between(15, 80));
    return rock;
}

Tiles random_tiles(Noise& noise, int rows) {
    const std::vector<TileFace> faces{{}, {.one_way = true}, {.ladder = true}, {.surface = random_surface(noise)}};
    constexpr int count = 8;
    std::vector<PlacedTile> placed;
    placed.reserve(count);
    for (int i = 0; i < count; ++i) placed.push_back({{noise.below(rows) - 1, i % 4 - 2}, noise.below(4)});
    return {.solid = true, .map = TileMap(faces, placed)};
}

Pickup random_resizing(Noise& noise) {
    const double radius = noise.between(4, 18);
    return {30, SharedValue<Grants>::of(
                    {{.radius = radius, .height = radius * noise.between(2, 4)}, {"height", "radius"}})};
}

Kind random_feature(Noise& noise, int which, Yard yard) {
    switch (which % 9) {
        case 0: return Ladder{{noise.between(20, 60), noise.between(40, 400)}};
        case 1: return Water{random_pair(noise, 60, 250), noise.below(2) == 0};
        case 2:
            return Solid{.points = {random_pair(noise, -90, 0), {}, random_pair(noise, 10, 90)},
                         .open = true,
                         .surface = random_surface(noise)};
        case 3: return random_tiles(noise, yard.is_crowded ? 4 : 1);
        case 4: return random_resizing(noise);
        case 5:
            return Well{{.radius = noise.between(20, 60), .range = 130, .priority = 1, .solid = true},
                        "",
                        random_surface(noise)};
        case 6: {
            Solid ledge = random_rock(noise);
            ledge.crumbling = {noise.between(0, 0.5), noise.between(0, 0.5)};
            return ledge;
        }
        case 7: return GravityZone{random_pair(noise, 50, 200), random_pair(noise, -2000, 2000)};
        default: return random_rock(noise);
    }
}

/// The ground goes to the middles of a grid of three by three, and all else anywhere.
Vec2 place_in_roomy_pen(Noise& noise, const Entity& feature, int grounds_so_far) {
    constexpr double spacing = 340;
    if (!is_terrain(feature)) return random_pair(noise, -500, 500);
    const auto [row, column] = std::div(grounds_so_far, 3);
    return Vec2{column - 1.0, row - 1.0} * spacing;
}

Level random_level_in(Yard yard, Noise& noise) {
    Points fence = TurnedBox{{}, {yard.reach(), yard.reach()}}.outline();
    fence.push_back(fence.front());
    Entities entities{spawn_at({}), {"yard", Solid{.points = fence, .open = true}}};
    int grounds = 0;
    for (int i = 0; i < 14; ++i) {
        Entity feature{"e" + std::to_string(i), random_feature(noise, i, yard)};
        feature.position =
            yard.is_crowded ? random_pair(noise, -270, 270) : place_in_roomy_pen(noise, feature, grounds);
        if (is_terrain(feature)) ++grounds;
        if (noise.below(2) == 0) feature.angle = noise.between(0, 360);
        // The player starts in the open.
        const bool covers_spawn = is_terrain(feature) && bounds_of(feature, {}).grown(40).contains({});
        if (!covers_spawn) entities.push_back(feature);
    }
    const Vec2 gravity = direction(noise.between(0, 360)) * 1500;
    return {{.gravity = gravity, .player = player_with_every_move(noise)}, entities};
}

HeldInput random_hold(Noise& noise) {
    HeldInput held{1 + noise.below(25)};
    held.input.move = noise.below(3) - 1;
    held.input.jump = noise.below(5) < 2;
    held.input.climb = noise.below(3) - 1;
    held.input.dash = noise.below(4) == 0;
    return held;
}

bool is_in_ground_now(const CompiledLevel& compiled, const State& state) {
    constexpr double deepest = 0.01;
    const Capsule& body = state.player.body;
    bool inside = compiled.terrain.contains(body.centre) || is_in_a_ledge(compiled, state.dynamic, body.centre);
    const Surroundings around = compiled.ground_near(state.dynamic, body.centre, body.half_axis + body.radius);
    for (const Edge& edge : around.edges())
        inside = inside || (!edge.one_way() && contact_between(body, edge).gap < -deepest);
    return inside;
}

/// Whether some short run of inputs takes the player as far as its own radius from where it is.
bool can_get_free(const CompiledLevel& compiled, const State& stuck, Noise& noise) {
    constexpr int tries = 40;
    constexpr int holds_in_a_try = 8;
    for (int attempt = 0; attempt < tries; ++attempt) {
        State state = stuck;
        for (int hold = 0; hold < holds_in_a_try; ++hold) {
            const HeldInput held = random_hold(noise);
            for (int tick = 0; tick < held.ticks; ++tick) {
                step(compiled, state, held.input);
                if (distance(state.player.body.centre, stuck.player.body.centre) > stuck.player.body.radius)
                    return true;
            }
        }
    }
    return false;
}

Run random_run_in(Yard yard, Noise& noise) {
    const Level level = random_level_in(yard, noise);
    std::vector<HeldInput> inputs(60);
    for (HeldInput& held : inputs) held = random_hold(noise);
    return {level, inputs};
}

}  // namespace

TEST_CASE("with every move on, the player is never in ground, and never passes a wall of no thickness") {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        CAPTURE(seed);
        Noise noise(seed);
        const Yard yard{.is_crowded = true};
        const Run run = random_run_in(yard, noise);
        for (const State& state : run.states) {
            CAPTURE(state.tick);
            REQUIRE(Box::around({}, yard.reach()).contains(state.player.body.centre));
            REQUIRE_FALSE(is_in_ground_now(*run.compiled, state));
        }
    }
}

// A crowded yard has true cages, such as a slot behind one-way ground. Those are the level's, and not the moves'.
TEST_CASE("with every move on, and no cage in the level, some input always frees the player") {
    constexpr int ticks_between_tries = 20;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        CAPTURE(seed);
        Noise noise(seed);
        const Run run = random_run_in({.is_crowded = false}, noise);
        for (int tick = 0; tick <= run.last().tick; tick += ticks_between_tries) {
            CAPTURE(tick);
            REQUIRE(can_get_free(*run.compiled, run.states[tick], noise));
        }
    }
}
