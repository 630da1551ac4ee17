#include "tests/support/motion.h"
#include "core/check/check.h"
#include "core/check/checker.h"
#include "tests/support/big_levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// The ids of the entities that have that problem.
Names troubled_by(std::string_view code, const Level& level) {
    Names ids;
    for (const Problem& problem : check_level(level)) {
        if (problem.code == code) ids.push_back(problem.entity->id);
    }
    return ids;
}

}  // namespace

TEST_CASE("A moon that sweeps through a planet is reported, and one that brushes it is not") {
    const auto with_planet_at = [](double y) { return space(moon_on_arm({.spin = 20}, {planet("p", {0, y}, 100)})); };
    CHECK(troubled_by("sweeps_through", with_planet_at(650)) == Names{"moon"});
    CHECK(troubled_by("sweeps_through", with_planet_at(679)).empty());
}

TEST_CASE("Two moons that meet only after some turns are reported") {
    const Entities other{{"far arm", Mover{.spin = 31}}, child_of("far arm", planet("other", {-520, 0}, 80))};
    CHECK(troubled_by("sweeps_through", space(moon_on_arm({.spin = 20}, other))).size() == 1);
}

TEST_CASE("Ground that starts in other ground, or is one-way, may pass through it") {
    const Entity hinge{"hinge", Mover{.swing = 60}};
    CHECK(
        troubled_by("sweeps_through", flat({floor_block(), hinge, child_of("hinge", block("bridge", -8, -200, 8, 8))}))
            .empty());

    Entity lift = child_of("m", block("lift", -50, -120, 50, -100));
    const Entity mover{"m", Mover{.path = {{0, 150}}}};
    CHECK(troubled_by("sweeps_through", flat({floor_block(), mover, lift})) == Names{"lift"});
    lift.as<Solid>()->one_way = true;
    CHECK(troubled_by("sweeps_through", flat({floor_block(), mover, lift})).empty());
}

TEST_CASE("What is carried out of the bounds is reported, once for each frame") {
    Level level = space(moon_on_arm({.spin = 20}));
    level.set({.bounds = Rect{{-700, -700}, {1400, 1400}}});
    CHECK(troubled_by("sweeps_out_of_bounds", level).empty());
    level.set({.bounds = Rect{{-700, -700}, {1400, 1250}}});
    CHECK(troubled_by("sweeps_out_of_bounds", level) == Names{"moon"});
}

TEST_CASE("Ground that is whirled harder than gravity holds is reported") {
    // At a radius of 100 px, 1,500 px/s² is 222° a second.
    const auto spun = [](double spin) {
        return space({{"m", Mover{.spin = spin}}, child_of("m", planet("p", {}, 100))});
    };
    CHECK(troubled_by("too_fast_to_stand", spun(215)).empty());
    CHECK(troubled_by("too_fast_to_stand", spun(230)) == Names{"p"});
    const Level lift = flat({{"m", Mover{.path = {{0, -500}}, .speed = 600}}, child_of("m", floor_block())});
    CHECK(troubled_by("too_fast_to_stand", lift).empty());
}

TEST_CASE("The checks of motion follow an edit of a mover alone") {
    Level level = clockwork_level(2);
    Checker checker;
    const std::size_t before = checker.problems(level).size();
    level.put({"sun0 mover", Mover{.spin = 900}});
    CHECK(checker.problems(level).size() == before + 1);
    CHECK(checker.problems(level) == check_level(level));
}
