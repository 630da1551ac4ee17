#include "tests/support/upright.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// A solid and a platform, each with its top at y = -200 from x = -100 to 100.
Entities ledges(double after, std::optional<double> returns_after = std::nullopt) {
    return {crumbling(block("ledge", -100, -200, 100, -184), after, returns_after),
            crumbling({"ledge", Platform{{200, 16}}, {0, -192}}, after, returns_after)};
}

bool is_gone(const Run& run, int tick) {
    return has_crumbled(run.states.at(tick).dynamic, 0);
}

}  // namespace

TEST_CASE("a ledge goes on time though the player has left it, and drops all that is on it") {
    for (const Entity& ledge : ledges(1)) {
        const Entities entities{spawn_at({0, -230}),
                                floor_block(),
                                ledge,
                                {"crate", Crate{}, {60, -216}},
                                {"enemy", Enemy{.speed = 0}, {-60, -213}}};
        const UprightRun run(flat(entities), {{50}, {100, jump}});
        const int landed = run.ticks_of(EventType::landed).front();
        CHECK(run.ticks_of(EventType::crumbled) == std::vector{landed + 60});
        CHECK_NEAR(UprightRun::upright(run.prop("crate", 60).position).y, -216, 0.5);
        CHECK_NEAR(run.height(150), 0, 0.05);
        CHECK_NEAR(UprightRun::upright(run.prop("crate", 150).position).y, -16, 0.5);
        CHECK_NEAR(UprightRun::upright(run.last().dynamic.enemies[0].body.centre).y, -12, 0.05);
    }
}

TEST_CASE("only the player's standing cracks a ledge") {
    const Entities entities{spawn_at({0, -tall}),
                            floor_block(),
                            crumbling(block("ledge", -100, -90, 100, -80), 0),
                            {"crate", Crate{}, {60, -120}},
                            {"enemy", Enemy{}, {-60, -120}}};
    CHECK(Run(flat(entities), {{90, jump}}).ticks_of(EventType::crumbled).empty());
}

TEST_CASE("a ledge comes back on time, and can crumble again") {
    for (const Entity& ledge : ledges(0.1, 0.5)) {
        const Entity pit{"pit", Hazard{{400, 20}}, {0, 200}};
        const Run run(flat({spawn_at({0, -230}), ledge, pit}), {{90}});
        const std::vector<int> crumbled = run.ticks_of(EventType::crumbled);
        REQUIRE(crumbled.size() == 2);
        CHECK(is_gone(run, crumbled[0] + 29));
        CHECK_FALSE(is_gone(run, crumbled[0] + 30));
    }
}

TEST_CASE("a ledge waits until the player and props are out of its place") {
    for (const Entity& ledge : ledges(0, 0.2)) {
        const Entities entities{spawn_at({0, -216}), block("floor", -900, -180, 900, 0), ledge};
        const UprightRun run(flat(entities), {{60}, {40, right}});
        CHECK(is_gone(run, 80));
        CHECK_FALSE(is_gone(run, 100));

        Entities with_crate = entities;
        with_crate.push_back({"crate", Crate{}, {-60, -216}});
        CHECK(is_gone(UprightRun(flat(with_crate), {{60}, {40, right}}), 100));
    }
}

TEST_CASE("a platform that has crumbled keeps to its timetable, and meets nothing") {
    const Entity lift{"lift", Platform{.size = {200, 16}, .path = {{0, 400}}, .speed = 120}, {0, -192}};
    const Entities others{spawn_at({0, -216}), floor_block()};
    Entities entities = others;
    entities.push_back(crumbling(lift, 0.1));
    const Run run(flat(entities), {{150}});
    CHECK(run.last().deaths == 0);
    CHECK_NEAR(run.last().dynamic.sliders[0].offset.y, 300, 0.001);
}

TEST_CASE("a level that resets on death has its ledges back") {
    Level level = flat({spawn_at({0, -230}), ledges(0.2)[0], {"pit", Hazard{{400, 20}}}});
    CHECK(Run(level, {{200}}).ticks_of(EventType::crumbled).size() == 1);
    Settings settings = level.settings();
    settings.reset_on_death = true;
    level.set(settings);
    CHECK(Run(level, {{200}}).ticks_of(EventType::crumbled).size() == 4);
}
