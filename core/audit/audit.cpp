#include "core/audit/audit.h"

namespace apsis {

Audit audit(const Level& level, const AuditOptions& options) {
    Budget budget({options.steps, options.memory, options.seconds, options.threads, options.interrupt});
    Audit found;
    found.solution =
        options.solution ? *options.solution : solve(level, {.steps = options.steps / 4, .known = options.known});
    const CompiledLevel compiled(level);
    Guide guide(compiled);
    if (found.solution.verdict == Verdict::solved) {
        found.solution = most_forgiving(guide, found.solution, budget);
        found.difficulty = difficulty_of(found.solution);
    } else {
        found.advice = advice_for(level, found.solution, {}, budget);
    }
    found.stage = Audit::Stage::done;
    return found;
}

}  // namespace apsis
