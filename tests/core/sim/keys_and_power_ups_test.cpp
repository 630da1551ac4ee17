#include "core/format/field_json.h"
#include "core/level/kind_fields.h"
#include "core/sim/actors/power_ups.h"
#include "core/sim/carry_over.h"
#include "tests/support/upright.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// On the floor, at `x`.
Entity power_up_on_floor(std::string id, double x, std::string_view grants) {
    Entity entity{std::move(id), Pickup{}, {x, -8}};
    const Field<Entity>& field = *find_field(fields_of(entity), "grants");
    field.set(entity, parse_value(field, grants).value());
    return entity;
}

const Player& tuning_at_end(const Run& run) {
    return run.compiled->player_in(run.last().dynamic);
}

}  // namespace

TEST_CASE("a door waits for a key and for an enemy's death") {
    const Level level = flat({spawn_at(),
                              floor_block(),
                              {"key", Pickup{}, {60, -16}},
                              {"guard", Enemy{.speed = 0}, {300, -13}},
                              {"door", Door{}, {400, -48}},
                              wire("w", {{"key", "guard"}, {"door"}, Logic::all})});
    const Run run(level, {{40, right}, {60, {.fire = true}}});
    CHECK(run.button("key", 40).on);
    CHECK(run.share("door", 40) == 0);
    CHECK(run.share("door", 100) == 1);
    CHECK(run.ticks_of(EventType::pressed).empty());
}

TEST_CASE("power-ups add up, the later wins, and a default can be granted too") {
    const Level level =
        flat({spawn_at(), floor_block(), power_up_on_floor("b", 50, R"({"air_jumps": 2, "jump": {"height": 150}})"),
              power_up_on_floor("a", 100, R"({"air_jumps": 1, "wall_slide_speed": null, "run_speed": 240})")},
             {.run_speed = 120, .wall_slide_speed = 50});
    const UprightRun run(level, {{60, right}, {40, jump}});
    CHECK(tuning_at_end(run) == Player{.air_jumps = 1, .jump = {.height = 150}});
    CHECK_NEAR(run.top(), 150, 0.05);
}

TEST_CASE("a power-up outlasts a death, unless the level resets") {
    Level level = flat({spawn_at(),
                        floor_block(),
                        power_up_on_floor("p", 50, R"({"air_jumps": 1})"),
                        {"spikes", Hazard{}, {150, -24}}});
    const std::vector<HeldInput> inputs{{35, right}};
    REQUIRE(Run(level, inputs).last().deaths == 1);
    CHECK(tuning_at_end(Run(level, inputs)).air_jumps == 1);
    Settings settings = level.settings();
    settings.reset_on_death = true;
    level.set(settings);
    CHECK(tuning_at_end(Run(level, inputs)).air_jumps == 0);
}

TEST_CASE("a player who is made small fits a tunnel, and one who is made large waits for room") {
    const Level level = flat({spawn_at(), floor_block(), block("roof", 100, -14, 400, -13),
                              power_up_on_floor("small", 50, R"({"radius": 5, "height": 12})"),
                              power_up_on_floor("large", 200, R"({"radius": 20, "height": 64})")});
    const UprightRun run(level, {{160, right}});
    CHECK(run.player(30).body.radius == 5);
    CHECK(run.player(80).body.radius < 6.5);
    CHECK(run.height(80) < 0);
    CHECK(run.compiled->gait_in(run.last().dynamic).is_filled_by(run.last().player.body));
    CHECK_NEAR(run.height(160) + tall, 32, 0.05);
}

TEST_CASE("a power-up holds across an edit and a new tuning, while its pickup is unchanged") {
    const Level level = flat({spawn_at(), floor_block(), power_up_on_floor("p", 50, R"({"air_jumps": 1})")});
    const Run run(level, {{30, right}});
    Level edited = level;
    edited.put({"a", Pickup{}, {-200, 0}});
    CompiledLevel next(edited);
    State state = carried_over(*run.compiled, run.last(), next);
    CHECK(next.player_in(state.dynamic).air_jumps == 1);

    next.retune({.run_speed = 99});
    grant_again(next, state);
    CHECK(next.player_in(state.dynamic) == Player{.run_speed = 99, .air_jumps = 1});

    edited.erase({"p"});
    const CompiledLevel without_it(edited);
    CHECK(without_it.player_in(carried_over(*run.compiled, run.last(), without_it).dynamic).air_jumps == 0);
}
