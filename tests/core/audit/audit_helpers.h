#pragma once

#include "core/audit/audit.h"
#include "tests/core/solver/solver_helpers.h"

/// What the audit's tests share.
namespace apsis::test::auditing {

using solving::goal_at;
using solving::with;

/// A hall with one pit, from 400 to 520.
inline Entities pit_hall(double depth) {
    return {spawn_at(),
            block("roof", -200, -364, 900, -300),
            block("west", -220, -300, -200, 600),
            block("east", 900, -300, 920, 600),
            block("near", -200, 0, 400, 600),
            block("bottom", 400, depth, 520, 600),
            block("far", 520, 0, 900, 600),
            goal_at({800, -24})};
}

inline Entity meant_as(Intent intent, Entity entity) {
    entity.intent = intent;
    return entity;
}

inline Level marked(Level level, const std::string& id, Intent intent) {
    level.put(meant_as(intent, *level.entities().find(id)));
    return level;
}

/// Requires a route.
inline Audit audited(const Level& level, const AuditOptions& options = {.steps = 4'000'000}) {
    REQUIRE_FALSE(has_errors(check_level(level)));
    Audit found = audit(level, options);
    REQUIRE(found.solution.verdict == Verdict::solved);
    return found;
}

}  // namespace apsis::test::auditing
