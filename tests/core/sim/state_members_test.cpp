#include "core/sim/members/state_members.h"

#include "core/sim/carry_over.h"
#include "core/sim/likeness.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

struct ThreeMembers {
    int first = 0;
    int second = 0;
    std::optional<Vec2> third;
};

Level members_yard(bool needs_pickups) {
    return flat({spawn_at(),
                 floor_block(),
                 {"crate", Crate{}, {-60, -16}},
                 {"enemy", Enemy{}, {900, -13}},
                 {"flag", Checkpoint{}, {60, -24}},
                 {"goal", Goal{.needs_pickups = needs_pickups}, {2000, -24}},
                 {"lift", Platform{.path = {{0, -200}}}, {-120, -100}},
                 {"star", Pickup{}, {100, -16}}});
}

}  // namespace

TEST_CASE("a description that leaves a member out, or names one twice, is not whole") {
    using members::is_whole;
    constexpr auto first = members::member("first", &ThreeMembers::first);
    constexpr auto second = members::member("second", &ThreeMembers::second);
    constexpr auto third = members::member("third", &ThreeMembers::third);
    CHECK(is_whole<ThreeMembers>(std::tuple{first, second, third}));
    CHECK_FALSE(is_whole<ThreeMembers>(std::tuple{first, second}));
    CHECK_FALSE(is_whole<ThreeMembers>(std::tuple{first, first, third}));
}

TEST_CASE("states are alike if they differ only a little, or only in what is far off") {
    const Run run(members_yard(false), {{20}});
    const auto is_alike_after = [&](auto change) {
        State changed = run.last();
        change(changed);
        return likeness_key(*run.compiled, changed) == likeness_key(*run.compiled, run.last());
    };
    CHECK(is_alike_after([](State& state) { state.tick += 100; }));
    CHECK(is_alike_after([](State& state) { state.player.body.centre.x += 1; }));
    CHECK(is_alike_after([](State& state) { state.dynamic.enemies[0].body.centre.x += 300; }));
    CHECK_FALSE(is_alike_after([](State& state) { state.player.body.centre.x += 15; }));
    CHECK_FALSE(is_alike_after([](State& state) { state.player.support.reset(); }));
    CHECK_FALSE(is_alike_after([](State& state) { state.dynamic.enemies[0].dead = true; }));
    CHECK_FALSE(is_alike_after([](State& state) { state.dynamic.props[0].position.x += 21; }));
    CHECK_FALSE(is_alike_after([](State& state) { state.dynamic.sliders[0].offset.y -= 25; }));
}

TEST_CASE("a pickup tells states apart only if a goal needs it") {
    for (const bool needed : {false, true}) {
        const Run run(members_yard(needed), {});
        State taken = run.last();
        taken.dynamic.taken[index_of(run.compiled->landmarks, "star")] = true;
        const bool differs = likeness_key(*run.compiled, taken) != likeness_key(*run.compiled, run.last());
        CHECK(differs == needed);
    }
}

TEST_CASE("what is held, the checkpoint and what it restores follow their entities through an edit") {
    Settings settings = members_yard(true).settings();
    settings.reset_on_death = true;
    const Level yard = members_yard(true);
    Level level(settings, Entities(yard.entities().begin(), yard.entities().end()));
    const Run run(level, {{5}, {1, {.aim = 180, .grab = true}}, {40, {.move = 1, .aim = -90}}});
    level.put({"a-ball", Ball{}, {-900, -17}});
    level.put({"a-star", Pickup{}, {-800, -17}});
    const CompiledLevel edited(level);
    const State state = carried_over(*run.compiled, run.last(), edited);
    CHECK(state.dynamic.held == index_of(edited.props, "crate"));
    CHECK(state.checkpoint == index_of(edited.landmarks, "flag"));
    CHECK(state.dynamic.pickups_left == 1);
    CHECK(state.dynamic.enemies[0].body.centre == run.last().dynamic.enemies[0].body.centre);
    CHECK(state.at_checkpoint->pickups_left == 2);
    CHECK(state.at_checkpoint->sliders[0].offset == run.last().at_checkpoint->sliders[0].offset);
}

TEST_CASE("a run's hash tells apart states that differ by the least amount") {
    const Run run(members_yard(false), {{20}});
    const auto is_same_after = [&](auto change) {
        State changed = run.last();
        change(changed);
        Hash before;
        Hash after;
        add_to_hash(before, run.last());
        add_to_hash(after, changed);
        return before.value() == after.value();
    };
    CHECK(is_same_after([](State&) {}));
    CHECK_FALSE(is_same_after([](State& state) { state.player.body.centre.x += 1e-12; }));
    CHECK_FALSE(is_same_after([](State& state) { state.player.grace.ticks_left = 1; }));
    CHECK_FALSE(is_same_after([](State& state) { state.dynamic.sliders[0].progress.leg = 1; }));
    CHECK_FALSE(is_same_after([](State& state) { state.dynamic.shots.emplace_back(); }));
}
