#include "core/format/level_file.h"
#include "tests/core/audit/audit_helpers.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;
using namespace apsis::test::auditing;

namespace {

/// A hall 300 px high, in which something opens a door that is so high.
Level door_hall(const Entity& opener, double door_height, const Entities& more = {}) {
    const Entities gate{opener,
                        {"gate", Door{{16, door_height}, {0, door_height}, 600}, {600, -door_height / 2}},
                        wire("w", {{opener.id}, {"gate"}})};
    return flat(with(with(solving::hall(300), gate), more));
}

Entity required_plate() {
    return {"plate", Button{.mode = SwitchMode::once}, {300, -3}};
}

Names skipped_in(const Audit& found) {
    Names ids;
    for (const Skip& skip : found.skips) ids.push_back(skip.entity);
    return ids;
}

}  // namespace

TEST_CASE("what opens a door that can be jumped is a skip, with a replay that never works it") {
    const std::vector<std::pair<Entity, EventType>> openers{
        {required_plate(), EventType::pressed},
        {{"plate", Trigger{{48, 32}, SwitchMode::once}, {300, -16}}, EventType::pressed},
        {{"plate", Pickup{}, {300, -16}}, EventType::collected}};
    for (const auto& [opener, working] : openers) {
        const Level low = door_hall(opener, 64);
        const Audit found = audited(low);
        REQUIRE(skipped_in(found) == Names{"plate"});
        CHECK(found.passes());
        const Run run(low, found.skips.front().replay.inputs);
        CHECK(run.last().won);
        CHECK(run.ticks_of(working).empty());
        CHECK(audited(door_hall(opener, 300)).skips.empty());
    }
}

TEST_CASE("a power-up is a skip unless the way on needs it") {
    Player higher;
    higher.jump.height = 200;
    const auto before_wall = [&](double height) {
        const Entity boots = solving::power_up("boots", {200, -16}, {"jump.height"}, higher);
        return flat(with(solving::hall(400), {boots, block("wall", 500, -height, 540, 0)}));
    };
    CHECK(skipped_in(audited(before_wall(60))) == Names{"boots"});
    CHECK(audited(before_wall(170)).skips.empty());
}

TEST_CASE("a skip of what is required fails the audit, and one of what is optional is not reported") {
    const Level level = door_hall(required_plate(), 64, {{"camp", Checkpoint{}, {-300, -24}}});
    const Audit broken = audited(marked(level, "camp", Intent::required));
    CHECK(skipped_in(broken) == Names{"camp", "plate"});
    CHECK_FALSE(broken.passes());
    CHECK(has(broken.skips.front().message, "checkpoint \"camp\", which is marked as required"));
    CHECK(audited(marked(level, "plate", Intent::optional)).skips.empty());
    CHECK(audited(marked(door_hall(required_plate(), 300), "plate", Intent::required)).passes());
}

TEST_CASE("only what a run can work may be required") {
    const Level level = door_hall(required_plate(), 300);
    CHECK(check_level(marked(level, "plate", Intent::required)).empty());
    CHECK(check_level(marked(level, "gate", Intent::required)).at(0).code == "cannot_be_required");
}

TEST_CASE("what is out of reach is listed, unless it is optional") {
    const Entities things{
        {"high", Pickup{}, {0, -250}}, {"low", Pickup{}, {0, -80}}, {"camp", Checkpoint{}, {-400, -260}}};
    const Level level = flat(with(solving::hall(300), things));
    CHECK(audited(level).unreached == Names{"camp", "high"});
    CHECK(audited(marked(level, "high", Intent::optional)).unreached == Names{"camp"});
}

TEST_CASE("a saved level keeps its marks") {
    const Level level = load_level(source_path("tests/fixtures/intents/marks.level.json")).value().level;
    CHECK(level.entities().find("plate")->intent == Intent::required);
    CHECK(level.entities().find("star")->intent == Intent::optional);
    CHECK(level.entities().find("bottom")->intent == Intent::trap);
    const Audit found = audited(level);
    CHECK(found.passes());
    CHECK(found.unreached.empty());
}
