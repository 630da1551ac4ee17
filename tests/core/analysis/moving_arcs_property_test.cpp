#include "core/analysis/local_tracer.h"
#include "core/check/check.h"
#include "core/level/level_bounds.h"
#include "core/math/noise.h"
#include "core/sim/actors/spawning.h"
#include "core/sim/motion/idle_world.h"
#include "tests/support/big_levels.h"
#include "tests/support/motion.h"

using namespace apsis;
using namespace apsis::test;

namespace {

const Player nimble{.air_jumps = 1, .wall_jump_push = 300, .dash_distance = 120};

/// A level that is crowded with all that moves by itself, with chains of parents and wires that start on or off. Its
/// spawn and its one switch are far from all that, and from each other.
class Fairground {
public:
    explicit Fairground(int seed) : noise_(seed) {}

    Vec2 place() { return {noise_.between(0, 4000), noise_.between(0, 1500)}; }
    int below(int limit) { return noise_.below(limit); }
    std::string any_ride() { return "ride" + std::to_string(below(rides)); }

    Level level() {
        entities_ = {
            spawn_at({-9000, -tall - 1}), block("home", -9100, 0, -8900, 64), {"switch", Trigger{}, {-9900, 0}}};
        for (int i = 0; i < rides; ++i) add_ride("ride" + std::to_string(i));
        return flat(entities_, nimble);
    }

private:
    static constexpr int rides = 70;

    double some(double most) { return below(2) == 0 ? 0 : noise_.between(-most, most); }
    Points path() { return {{noise_.between(-300, 300), some(300)}, {some(300), noise_.between(-300, 300)}}; }

    Kind engine() {
        const double speed = noise_.between(20, 250);
        switch (below(5)) {
            case 0: return Platform{.size = {160, 16}, .path = path(), .speed = speed, .wait = std::abs(some(1))};
            case 1: return Door{.size = {160, 24}, .slide = path().front(), .speed = speed / 4};
            default:
                Mover mover{.spin = some(60), .path = below(2) == 0 ? path() : Points{}, .speed = speed};
                mover.swing = some(60);
                mover.ellipse = {some(300), some(300)};
                mover.period = noise_.between(4, 12);
                mover.drive = below(4) == 0 ? Drive::shuttle : Drive::run;
                return mover;
        }
    }

    /// No two are as strong, or rounding would choose between them.
    Well moon() {
        const double strength = noise_.between(1200, 1800);
        return {
            {.strength = strength, .radius = 70, .falloff = Falloff::none, .range = 260, .priority = 1, .solid = true}};
    }

    Kind load() {
        switch (below(9)) {
            case 0:
            case 1: return moon();
            case 2: return Hazard{};
            case 3: return Ladder{};
            case 4: return Pad{.mode = PadMode::launch, .speed = 900};
            case 5: return Platform{.size = {120, 16}, .path = path(), .speed = 90};
            default: return Solid{TurnedBox{{}, {noise_.between(40, 160), 16}}.outline()};
        }
    }

    void add_ride(const std::string& id) {
        Entity ride{id, engine(), place()};
        if (below(4) == 0 && !last_ride_.empty()) ride.parent = last_ride_;
        last_ride_ = ride.parent.empty() ? id : "";
        entities_.push_back(ride);
        if (below(2) == 0 || ride.is<Door>())
            entities_.push_back(wire("wire-" + id, {.from = {"switch"}, .to = {id}, .invert = below(3) > 0}));
        for (int i = below(3); i > 0; --i) {
            const Entity carried{"load" + std::to_string(i) + id, load(), ride.position + Vec2{some(300), some(300)}};
            entities_.push_back(child_of(id, carried, below(4) == 0));
        }
    }

    Noise noise_;
    Entities entities_;
    std::string last_ride_;
};

/// Plays the jump with the whole step, from a state in which the player has been elsewhere.
void check_against_whole_step(const CompiledLevel& compiled, State state, const Takeoff& takeoff, const Arc& arc) {
    state.player = spawned_player(compiled, state.dynamic, {takeoff.at});
    state.player.speed = takeoff.kind == JumpKind::standing ? 0 : takeoff.direction * nimble.run_speed;
    ChainPilot pilot(takeoff.chain, takeoff.direction);
    const auto play = [&](int tick) {
        step(compiled, state, is_chained(takeoff.kind) ? pilot.next(state.player, nimble) : takeoff.input(tick));
    };
    for (int tick = 0; tick + 1 < std::ssize(arc.path); ++tick) {
        play(tick);
        CAPTURE(tick);
        REQUIRE(distance(state.player.body.centre, arc.path[tick + 1]) < 1e-5);
    }
    if (arc.end == Arc::End::lands) CHECK(state.player.grounded());
    if (arc.kills()) play(static_cast<int>(arc.path.size()) - 1);
    CHECK(state.deaths == (arc.kills() ? 1 : 0));
}

struct FlownJump {
    Takeoff takeoff;
    Arc arc;
};

std::vector<FlownJump> jumps_from_near(ArcTracer& tracer, Vec2 near) {
    std::vector<FlownJump> jumps;
    const std::optional<Vec2> place = tracer.standing_place(near, 300);
    if (!place) return jumps;
    const Chain chain = full_chain(nimble, slanted_dash, true, 5);
    for (const Takeoff& takeoff :
         {Takeoff{*place, 1}, {*place, -1, JumpKind::standing}, {*place, -1, JumpKind::furthest, chain}})
        jumps.push_back({takeoff, tracer.trace(takeoff)});
    return jumps;
}

}  // namespace

TEST_CASE("the idle world at any tick is the one that stepping comes to") {
    for (int seed = 1; seed <= 3; ++seed) {
        CAPTURE(seed);
        const CompiledLevel compiled(Fairground(seed).level());
        State state = initial_state(compiled);
        const DynamicState start = state.dynamic;
        for (const int tick : {1, 2, 45, 300, 1201}) {
            CAPTURE(tick);
            while (state.tick < tick) step(compiled, state, {});
            const DynamicState world = idle_world_at(compiled, start, tick);
            CHECK(world.clock == state.dynamic.clock);
            CHECK(world.mover_clocks == state.dynamic.mover_clocks);
            double worst = 0;
            for (std::size_t i = 0; i < world.sliders.size(); ++i) {
                worst = std::max(worst, distance(world.sliders[i].offset, state.dynamic.sliders[i].offset));
                worst = std::max(worst, distance(world.sliders[i].velocity, state.dynamic.sliders[i].velocity));
            }
            for (FrameIndex frame = 0; frame < std::ssize(world.frames.moves); ++frame) {
                for (const double share : {0, 1}) {
                    worst = std::max(worst, distance(world.frames.shift_at(frame, share).moved(Vec2{}),
                                                     state.dynamic.frames.shift_at(frame, share).moved(Vec2{})));
                }
            }
            CHECK(worst < 1e-6);
        }
    }
}

TEST_CASE("an arc in a moving neighbourhood, at any moment, is what the whole step plays tick for tick") {
    std::map<Arc::End, int> ends;
    int met_moving = 0;
    for (int seed = 1; seed <= 6; ++seed) {
        CAPTURE(seed);
        Fairground fair(seed);
        Level level = fair.level();
        REQUIRE_FALSE(has_errors(check_level(level)));
        LocalTracer local;
        for (int edit = 0; edit < 3; ++edit) {
            // Moving only a parent changes where its children sweep, though they are not touched.
            Entity ride = *level.entities().find(fair.any_ride());
            ride.position = fair.place();
            level.put(ride);
            local.follow(level);
            const CompiledLevel compiled(level);
            State state = initial_state(compiled);
            for (int trial = 0; trial < 6; ++trial) {
                for (int ticks = trial == 0 ? 0 : fair.below(120); ticks > 0; --ticks) step(compiled, state, {});
                CAPTURE(state.tick);
                local.set_moment(state.tick, Forecast::Wires::as_they_start);
                const Vec2 near = fair.place();
                const auto jump_about = [&](ArcTracer& tracer) { return jumps_from_near(tracer, near); };
                for (const auto& [takeoff, arc] : local.run(near, false, jump_about)) {
                    check_against_whole_step(compiled, state, takeoff, arc);
                    ++ends[arc.end];
                    met_moving += arc.met.empty() ? 0 : 1;
                }
            }
        }
    }
    CHECK(ends[Arc::End::lands] > 100);
    CHECK(ends[Arc::End::dies] + ends[Arc::End::crushed] > 0);
    CHECK(met_moving > 40);
}

TEST_CASE("a neighbourhood takes in what sweeps into it, and no more of a large clockwork than of a small one") {
    std::vector<std::size_t> counts;
    for (const int systems : {20, 100}) {
        Level level = clockwork_level(systems);
        Neighbourhoods neighbourhoods;
        neighbourhoods.follow(level);
        CHECK(neighbourhoods.bounds() == death_bounds(level));
        const Box beyond_the_orbit = Box::around({-2000, 0}, 100);
        CHECK(neighbourhoods.around(beyond_the_orbit).entities().size() == 0);
        counts.push_back(neighbourhoods.around(Box::around({-600, 0}, 100)).entities().size());

        Entity mover = *level.entities().find("moon0 mover");
        mover.as<Mover>()->ellipse.x = 1300;
        level.put(mover);
        neighbourhoods.follow(level);
        CHECK(neighbourhoods.bounds() == death_bounds(level));
        const Level near = neighbourhoods.around(beyond_the_orbit);
        CHECK(near.entities().find("moon0 1") != nullptr);
        CHECK(near.entities().find("moon0 mover") != nullptr);
    }
    CHECK(counts[0] > 0);
    CHECK(counts[1] == counts[0]);
}
