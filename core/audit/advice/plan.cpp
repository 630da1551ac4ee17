#include "core/audit/advice/plan.h"

#include <algorithm>

#include "core/analysis/run.h"
#include "core/audit/advice/expedition.h"
#include "core/check/check.h"
#include "core/solver/tidy.h"

namespace apsis::advising {
namespace {

/// Gives the plan another level, if its route wins that.
bool try_level(Plan& plan, const Level& level, Budget& budget) {
    budget.spend(steps_to_compile(level));
    const std::optional<Replay> route = winning_part(CompiledLevel(level), plan.route, budget);
    if (!route) return false;
    plan.level = level;
    plan.route = *route;
    return true;
}

void tidy_route(Plan& plan, Budget& budget) {
    if (budget.is_spent()) return;
    const CompiledLevel compiled(plan.level);
    const Quest win;
    // The rest is for lessening the doses.
    Budget most = budget.share(0.8);
    const Replay tidy = tidied({compiled, win, most}, plan.route);
    plan.route = winning_part(compiled, tidy, budget).value_or(plan.route);
}

/// A tidy route is quicker, so it may need less time than the search did.
void lessen_last_dose(Plan& plan, Budget& budget) {
    Dose& dose = plan.doses.back();
    const auto wins_with = [&](int amount) {
        const std::optional<Mend> mend = mended(dose.remedy, amount);
        if (!mend || !try_level(plan, mend->level, budget)) return false;
        dose.amount = amount;
        dose.mend = *mend;
        return true;
    };
    const auto can_go_on = [&] { return !budget.is_spent(); };
    if (dose.amount > 1 && can_go_on() && wins_with(dose.amount - 1))
        least_that_passes(0, dose.amount, wins_with, can_go_on);
}

/// Nothing if a later change has built on this one.
std::optional<Level> without_dose(Level level, const Dose& dose) {
    const auto take_back = [&](const Entity* before, const Entity* after) {
        const Entity* now = after ? level.entities().find(after->key()) : nullptr;
        if (!before || !now || *now != *after) return false;
        level.put(*before);
        return true;
    };
    const bool is_undone =
        EntityList::diff(dose.remedy.level.entities(), dose.mend.level.entities(), any_kind, take_back);
    if (!is_undone || has_errors(check_level(level))) return std::nullopt;
    return level;
}

/// An early change may have led somewhere that the route has no need of.
void drop_idle_doses(Plan& plan, Budget& budget) {
    for (std::ptrdiff_t i = std::ssize(plan.doses) - 2; i >= 0 && !budget.is_spent(); --i) {
        const std::optional<Level> level = without_dose(plan.level, plan.doses[i]);
        if (level && try_level(plan, *level, budget)) plan.doses.erase(plan.doses.begin() + i);
    }
}

}  // namespace

double Plan::size() const {
    double size = 0;
    for (const Dose& dose : doses) size += dose.amount * dose.remedy.size_of_one;
    return size;
}

void trim(Plan& plan, Budget& budget) {
    tidy_route(plan, budget);
    if (plan.doses.empty()) return;
    lessen_last_dose(plan, budget);
    drop_idle_doses(plan, budget);
}

}  // namespace apsis::advising
