#include "core/analysis/reach.h"

#include <random>

#include "core/analysis/chain_search.h"
#include "core/analysis/local_tracer.h"
#include "core/analysis/presets.h"
#include "core/check/check.h"
#include "core/level/geometry.h"
#include "core/level/level_bounds.h"
#include "core/math/polygon.h"
#include "tests/support/big_levels.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

const Player acrobat{.air_jumps = 1, .wall_slide_speed = 120, .wall_jump_push = 300, .dash_distance = 120};

Arc running_arc(const Level& level, Vec2 near = {}) {
    ArcTracer tracer(level);
    return tracer.trace({tracer.standing_place(near, 30).value()});
}

Entity block_with(Surface surface, double from, double to) {
    Entity entity = block("special", from, 0, to, 64);
    entity.as<Solid>()->surface = surface;
    return entity;
}

Entity jump_power_up(Vec2 position) {
    Entity entity{"boots", Pickup{}, position};
    entity.as<Pickup>()->grants = SharedValue<Grants>::of({{.jump = {.height = 200}}, {"jump.height"}});
    return entity;
}

bool is_within(const PointLists& rings, Vec2 point) {
    return std::ranges::count_if(rings, [&](const Points& ring) { return ring_contains(ring, point); }) % 2 == 1;
}

PointLists envelope_from(const Level& level, Vec2 near) {
    ArcTracer tracer(level);
    const Vec2 place = tracer.standing_place(near, 30).value();
    FlownChains chains = stray_chains(tracer, place);
    for (const double direction : {1, -1})
        std::ranges::move(onward_chains(tracer, place, direction), std::back_inserter(chains));
    return envelope_of(chains, level.settings().player);
}

/// A wide level with some of everything that an arc can meet, on a grid so that much of it abuts.
class RandomLand {
public:
    explicit RandomLand(unsigned seed) : random_(seed) {}

    int below(int limit) { return static_cast<int>(random_() % limit); }
    Vec2 place() { return {32.0 * below(240), 32.0 * below(90)}; }

    Level level() {
        Entities entities{spawn_at({-500, -500})};
        for (int i = 0; i < 500; ++i) {
            const std::string id = "e" + std::to_string(i);
            entities.push_back({id, kind(), place()});
            const bool can_be_switched = is_gravity_source(entities.back()) || entities.back().is<Pad>();
            if (can_be_switched && below(2) == 0)
                entities.push_back(wire("w" + id, {.from = {"switch"}, .to = {id}, .invert = below(2) == 0}));
        }
        entities.push_back({"switch", Trigger{}, {-900, 0}});
        entities.push_back({"exit-pad", Pad{}, {-900, 900}});
        entities.push_back({"sun", Well{{.strength = 200, .radius = 900}}, {3000, 9000}});
        return flat(std::move(entities), acrobat);
    }

private:
    Kind kind() {
        Solid ground{{{0, 0}, {32.0 * (2 + below(12)), 0}, {64, 32.0 * (1 + below(6))}, {0, 32}}};
        switch (below(24)) {
            case 0: return Well{{.radius = 64, .falloff = Falloff::none, .range = 300, .priority = 1, .solid = true}};
            case 1: return GravityZone{.size = {256, 512}, .gravity = {0, -900}};
            case 2: return Pad{.mode = PadMode::launch, .speed = 2000};
            case 3: return Pad{.mode = PadMode::teleport, .target = "exit-pad"};
            case 4: return Hazard{};
            case 5: return Water{};
            case 6: return Ladder{};
            case 7: return Crate{};
            case 8: return Platform{.path = {{0, -100}}};
            case 9: return jump_power_up({}).kind;
            case 10: return Enemy{};
            case 11: ground.one_way = true; return ground;
            default: return ground;
        }
    }

    std::mt19937 random_;
};

/// Plain jumps and a chain, from the surface near a point.
std::vector<Arc> some_arcs(ArcTracer& tracer, Vec2 near) {
    std::vector<Arc> arcs;
    const std::optional<Vec2> place = tracer.standing_place(near, 150);
    if (!place) return arcs;
    Chain chain = full_chain(acrobat, slanted_dash, true, 5);
    chain.walls = WallUse::jump_away;
    for (const double direction : {1, -1}) {
        arcs.push_back(tracer.trace({*place, direction}));
        arcs.push_back(tracer.trace({*place, direction, JumpKind::furthest, chain}));
    }
    return arcs;
}

/// Returns how many arcs there were.
int check_local_against_whole(LocalTracer& local, const Level& level, Vec2 near, double within) {
    local.follow(level);
    const std::vector<Arc> got = local.run(near, false, [&](ArcTracer& tracer) { return some_arcs(tracer, near); });
    ArcTracer whole(level);
    const std::vector<Arc> wanted = some_arcs(whole, near);
    REQUIRE(got.size() == wanted.size());
    for (std::size_t i = 0; i < got.size(); ++i) {
        CHECK(got[i].end == wanted[i].end);
        CHECK_NEAR(got[i].margin, wanted[i].margin, within);
        REQUIRE(got[i].path.size() == wanted[i].path.size());
        double worst = 0;
        for (std::size_t tick = 0; tick < got[i].path.size(); ++tick)
            worst = std::max(worst, distance(got[i].path[tick], wanted[i].path[tick]));
        CHECK(worst <= within);
    }
    return static_cast<int>(got.size());
}

}  // namespace

TEST_CASE("arcs in a neighbourhood are those of the whole level, through drags and deletions") {
    int compared = 0;
    for (const unsigned seed : {1, 2, 3}) {
        CAPTURE(seed);
        RandomLand land(seed);
        Level level = land.level();
        REQUIRE_FALSE(has_errors(check_level(level)));
        LocalTracer local;
        for (int edit = 0; edit < 25; ++edit) {
            CAPTURE(edit);
            const Vec2 near = land.place();
            const Entity* picked = level.entities().find("e" + std::to_string(land.below(500)));
            if (!picked) continue;
            Entity dragged = *picked;
            dragged.position = near + Vec2{16.0 * land.below(20), 16.0 * land.below(8)};
            level.put(dragged);
            if (edit % 5 == 0 && dragged.is<Solid>()) level.erase(dragged.key());
            compared += check_local_against_whole(local, level, near, 0);
        }
    }
    CHECK(compared > 150);
}

TEST_CASE("arcs on the part of a huge tile layer that is near are those of the whole") {
    std::mt19937 random(5);
    std::vector<PlacedTile> placed;
    for (int row = 0; row < 300; ++row) {
        for (int column = 0; column < 400; ++column) {
            if (row % 10 < 2 && random() % 20 > 0) placed.push_back({{.row = row, .column = column}});
        }
    }
    const Level level = flat({{"tiles", Tiles{.solid = true, .map = {{TileFace{}}, placed}}}}, acrobat);
    LocalTracer local;
    CHECK(check_local_against_whole(local, level, {6000, 3190}, 1e-6) == 4);
    const auto tiles_kept = [](ArcTracer& tracer) {
        return tracer.compiled().level.entities().begin()->as<Tiles>()->map.tiles().size();
    };
    CHECK(local.run({6000, 3190}, false, tiles_kept) < placed.size() / 10);
}

TEST_CASE("a neighbourhood holds no more of a large level than of a small one, and has the whole level's bounds") {
    std::vector<std::size_t> counts;
    for (const int size : {2'500, 10'000}) {
        const Level level = mixed_level(size);
        Neighbourhoods neighbourhoods;
        neighbourhoods.follow(level);
        CHECK(neighbourhoods.bounds() == death_bounds(level));
        counts.push_back(neighbourhoods.around({{0, 0}, {1000, 300}}).entities().size());
    }
    CHECK(counts[0] > 0);
    CHECK(counts[1] < 2 * counts[0]);
}

TEST_CASE("a chained arc equals real play tick for tick, on a floor with a wall and round a planet") {
    const Level yard = flat({floor_block(), block("wall", 200, -400, 260, 0)}, acrobat);
    const Level globe = space({planet("p", {0, 400}, 400, Falloff::none)}, acrobat);
    for (const Level& level : {yard, globe}) {
        ArcTracer tracer(level);
        const Takeoff takeoff =
            best_chain(onward_chains(tracer, tracer.standing_place({}, 30).value(), 1), JumpKind::highest);
        const Arc arc = tracer.flight(takeoff);
        CHECK(arc.height > 300);

        State state = initial_state(tracer.compiled(), takeoff.at);
        state.player.speed = acrobat.run_speed;
        ChainPilot pilot(takeoff.chain, 1);
        for (const Vec2 point : std::span(arc.path).subspan(1)) {
            step(tracer.compiled(), state, pilot.next(state.player, acrobat));
            REQUIRE(state.player.body.centre == point);
        }
    }
}

TEST_CASE("the furthest chain from near an edge crosses nearly the widest gap that is measured") {
    constexpr double gravity = 1500;
    constexpr double shortfall = 0.04;  // The gap's search times each move by itself, and the arcs' times them alike.
    const std::vector<JumpPreset> presets = built_in_presets();
    const Player tight = std::ranges::find(presets, "Tight", &JumpPreset::name)->tuning;
    Player dashing = tight;
    dashing.air_jumps = 1;
    dashing.dash_distance = 80;
    Player dashless = dashing;
    dashless.dash_distance = 0;
    for (const Player& player :
         {tight, dashing, dashless, acrobat, Player{.air_jumps = 1}, Player{.dash_distance = 130}}) {
        const double gap = std::floor(widest_gap(player, gravity).size * (1 - shortfall));
        CAPTURE(gap);
        ArcTracer tracer(flat({block("near", -400, 0, 0, 64), block("far", gap, 0, gap + 900, 1)}, player));
        const Vec2 place = tracer.standing_place({-48, 0}, 30).value();
        const Arc arc = tracer.flight(best_chain(onward_chains(tracer, place, 1), JumpKind::furthest));
        CHECK(arc.end == Arc::End::lands);
        CHECK(arc.path.back().x > gap - player.radius);
    }
}

TEST_CASE("the envelope holds what chained moves reach, and not what is too far or walled off") {
    const PointLists open = envelope_from(flat({floor_block()}, acrobat), {});
    for (const Vec2 point : {Vec2{0, -320}, {0, -100}, {250, -150}, {-250, -150}, {480, -30}, {-480, -30}})
        CHECK(is_within(open, point));
    for (const Vec2 point : {Vec2{0, -400}, {500, -320}, {700, -30}, {0, 30}}) CHECK_FALSE(is_within(open, point));

    const Entities shaft{floor_block(), block("left", -160, -900, -60, 0), block("right", 60, -900, 160, 0)};
    CHECK(is_within(envelope_from(flat(shaft, acrobat), {}), {0, -800}));
    const PointLists trapped = envelope_from(flat(shaft, {.air_jumps = 1}), {});
    CHECK(is_within(trapped, {0, -200}));
    CHECK_FALSE(is_within(trapped, {0, -260}));
    CHECK_FALSE(is_within(trapped, {200, -50}));
}

TEST_CASE("what one arc has taken, the next has not, and the power-ups can all be given first") {
    const Level level = flat({floor_block(), jump_power_up({120, -100})});
    ArcTracer tracer(level);
    const Takeoff away{{0, -tall}, -1};
    const double before = tracer.flight(away).height;
    tracer.flight({{0, -tall}, 1});
    CHECK(tracer.flight(away).height == before);

    LocalTracer local;
    local.follow(level);
    CHECK(local.has_power_ups());
    const auto height = [&](ArcTracer& near) { return near.flight(away).height; };
    CHECK_NEAR(local.run({}, true, height), 200, 0.1);
    CHECK(local.run({}, false, height) == before);
}

TEST_CASE("an arc tells of water, a ladder, deadly ground and a ledge that crumbles") {
    const Entity start = block("start", -100, 0, 20, 64);
    CHECK(running_arc(flat({start, {"pool", Water{}, {200, 64}}})).end == Arc::End::swims);
    CHECK(running_arc(flat({floor_block(), {"pool", Water{{900, 600}}}})).end == Arc::End::lands);
    CHECK(running_arc(flat({start, {"ladder", Ladder{{32, 400}}, {150, -50}}})).ladder.has_value());
    CHECK(running_arc(flat({start, block_with({.deadly = true}, 100, 400)})).end == Arc::End::dies);
    CHECK_FALSE(ArcTracer(flat({block_with({.deadly = true}, 100, 400)})).standing_place({200, 0}, 30).has_value());
    Entity weak = block("weak", 100, 0, 400, 64);
    weak.as<Solid>()->crumbling.crumble_after = 0.5;
    CHECK(running_arc(flat({start, weak})).lands_on_crumbling);
}

TEST_CASE("a conveyor lengthens an arc, and ice takes the slide out of its margin") {
    const Entity start = block("start", -100, 0, 20, 64);
    const Arc plain = running_arc(flat({start, block_with({}, 100, 240)}));
    CHECK(plain.margin == Arc::wide_margin);
    CHECK_FALSE(plain.slides_off);
    const Arc slippery = running_arc(flat({start, block_with({.grip = 0.3}, 100, 240)}));
    CHECK(slippery.margin > 0);
    CHECK(slippery.margin < 40);
    CHECK(running_arc(flat({start, block_with({.grip = 0.05}, 100, 240)})).slides_off);
    CHECK(running_arc(flat({block_with({.conveyor = 100}, -100, 900)})).travel.x > plain.travel.x + 50);
}
