#pragma once

#include <regex>

#include "core/audit/advice/advice.h"
#include "core/format/level_file.h"
#include "tests/core/solver/solver_helpers.h"

/// What the tests of advice share.
namespace apsis::test::advised {

using solving::goal_at;
using solving::with;

inline Budget budget_of(std::int64_t steps, int threads = 1) {
    return Budget({.steps = steps, .memory = std::size_t{256} << 20U, .threads = threads});
}

/// Checks that each piece has no error, is the same once written and read, and is then won by its replay.
inline std::vector<Advice> advice_on(const Level& level, std::int64_t steps = 3'000'000) {
    REQUIRE_FALSE(has_errors(check_level(level)));
    Budget budget = budget_of(steps);
    std::vector<Advice> all = advice_for(level, {}, {}, budget);
    for (const Advice& advice : all) {
        INFO(advice.message);
        CHECK_FALSE(advice.level == level);
        CHECK_FALSE(has_errors(check_level(advice.level)));
        const std::string path = level.settings().folder + "/advice.level.json";
        const Result<LevelFile> read = read_level(write_level(advice.level), path);
        REQUIRE(read.has_value());
        CHECK(level_hash(read->level) == advice.replay.level_hash);
        const State end = run_replay(CompiledLevel(read->level), advice.replay).state;
        CHECK(end.won);
        CHECK(end.deaths == 0);
    }
    return all;
}

/// The one piece whose whole message fits a pattern. One that leaves room counts only if the pattern says so.
struct Piece {
    Piece(const std::vector<Advice>& all, const std::string& pattern) {
        std::string messages;
        int count = 0;
        for (const Advice& one : all) {
            messages += one.message + "\n";
            if (one.message.ends_with("room.") && !pattern.ends_with("room\\.")) continue;
            std::smatch match;
            if (!std::regex_match(one.message, match, std::regex(pattern))) continue;
            ++count;
            advice = one;
            for (std::size_t group = 1; group < match.size(); ++group) numbers.push_back(std::stod(match[group]));
        }
        REQUIRE_MESSAGE(count == 1, pattern, " among\n", messages);
    }

    double number() const { return numbers.front(); }
    const Entity& entity(const std::string& id) const { return *advice.level.entities().find(id); }

    Advice advice;
    std::vector<double> numbers;  ///< Those of the pattern's groups.
};

/// Walls at both ends, from far above to well below the floor.
inline Entities walls(double left_side, double right_side) {
    return {block("back", left_side - 20, -900, left_side, 64), block("end", right_side, -900, right_side + 20, 64)};
}

inline Entities cliff(double height) {
    return with(walls(-200, 900), {spawn_at(), block("floor", -200, 0, 400, 64), block("cliff", 400, -height, 900, 64),
                                   goal_at({800, -height - 24})});
}

}  // namespace apsis::test::advised
