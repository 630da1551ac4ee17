#include "core/check/checker.h"
#include <random>
#include "core/check/check.h"
#include "core/format/level_file.h"
#include "tests/support/big_levels.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("after any edit, the checker that has followed them all gives what a fresh check does") {
    const Level everything = load_level(source_path("tests/fixtures/v1/everything.level.json")).value().level;
    Level level = blocks_level(600);
    Settings settings = everything.settings();
    settings.sprites.merge(Sprites(level.settings().sprites));
    level.set(settings);
    for (const Entity& entity : everything.entities()) level.put(entity);
    const std::vector<const Entity*> sorts = everything.entities().of(any_kind);

    Checker checker;
    std::vector<Level> earlier{level};
    std::set<std::string> codes;
    for (unsigned seed = 0; seed < 400; ++seed) {
        std::mt19937 random(seed);
        Entity entity = seed % 2 == 0 ? *sorts[random() % sorts.size()]
                                      : *earlier.front().entities().find("e" + std::to_string(random() % 6));
        const unsigned sort = random() % 8;
        if (sort < 3)
            entity.position +=
                Vec2{static_cast<double>(random() % 9), static_cast<double>(random() % 5)} * (sort == 0 ? 64 : 1);
        if (sort == 3) entity.kind = sorts[random() % sorts.size()]->kind;
        if (sort == 4) entity.color = "red";
        sort == 5 ? level.erase(entity.key()) : level.put(entity);
        if (sort == 6) level = earlier[random() % earlier.size()];
        if (seed % 50 == 49) {
            settings.gravity = settings.gravity == Vec2{} ? down : Vec2{};
            level.set(settings);
        }
        earlier.push_back(level);
        const Problems& problems = checker.problems(level);
        REQUIRE_MESSAGE(problems == check_level(level), seed);
        for (const Problem& problem : problems) codes.insert(problem.code);
    }
    for (const char* code : {"ground_gap", "ground_step", "missing_entity", "bad_color", "not_wired"})
        CHECK_MESSAGE(codes.contains(code), code);
}

TEST_CASE("what would hang a run or use up the memory does not pass the check") {
    const auto code_with = [](int count, const Kind& kind, double pitch) {
        Entities entities{spawn_at(), floor_block()};
        for (int i = 0; i < count; ++i) entities.push_back({"e" + std::to_string(i), kind, {i * pitch, -200}});
        const Problems problems = check_level(flat(entities));
        return has_errors(problems) ? problems.front().code : "";
    };
    CHECK(code_with(10'000, Crate{}, 0) == "too_crowded");
    CHECK(code_with(10'000, Crate{}, 40).empty());
    Solid comb;
    for (int i = 0; i < 20'000; ++i) comb.points.push_back({i * 0.01 + i % 2 * 500, i % 2 * -500.0 - 1});
    CHECK(code_with(1, comb, 0) == "too_complex");
    CHECK(code_with(1, LineWell{.wave = Wave{24, 1e6}}, 0) == "out_of_range");
    CHECK(code_with(100, LineWell{.wave = Wave{24, 1000}}, 0) == "too_complex");
    CHECK(Run(flat({spawn_at(), floor_block(), {"p", Platform{.path = {{1e-9, 0}}, .speed = 10'000}, {0, -200}}}),
              {{60, {}}})
              .last()
              .tick == 60);
}
