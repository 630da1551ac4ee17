#include "core/audit/advice/remedy.h"

#include "core/check/check.h"
#include "core/level/settle.h"

namespace apsis::advising {

std::optional<Mend> mended(const Remedy& remedy, int amount) {
    if (amount == 0) return Mend{remedy.level};
    std::optional<Mend> mend = remedy.by(amount);
    if (!mend) return std::nullopt;
    mend->level = settled(remedy.level, mend->level);
    if (has_errors(check_level(mend->level))) return std::nullopt;
    return mend;
}

int least_that_passes(int fails, int works, const std::function<bool(int)>& passes,
                      const std::function<bool()>& can_go_on) {
    while (works - fails > 1 && (!can_go_on || can_go_on())) {
        // It rounds up, so that the lowest amount is tried only if all others have passed.
        const int middle = works - (works - fails) / 2;
        if (passes(middle)) {
            works = middle;
        } else {
            fails = middle;
        }
    }
    return works;
}

}  // namespace apsis::advising
