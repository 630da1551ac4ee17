#include "core/audit/advice/pursuit.h"

#include <algorithm>
#include <memory>

#include "core/audit/advice/remedies/remedies.h"

namespace apsis::advising {
namespace {

/// More changes than these are a new level, and no advice.
constexpr std::size_t most_doses = 3;

/// Those that may follow the plan's, with the likeliest first.
std::vector<Remedy> remedies_after(const Plan& plan, const Territory& territory, const Obstacle& obstacle,
                                   bool may_add_one) {
    const Remedy& last = plan.doses.back().remedy;
    if (last.is_tuning()) return {last};

    std::vector<Remedy> remedies;
    for (Remedy& remedy : remedies_for(territory, obstacle)) {
        const auto has_its_key = [&](const Dose& dose) { return dose.remedy.key == remedy.key; };
        const bool is_new = std::ranges::none_of(plan.doses, has_its_key);
        if (remedy.key == last.key) {
            remedies.push_back(last);
        } else if (is_new && may_add_one && !remedy.is_tuning() && !remedy.is_last_resort) {
            remedies.push_back(std::move(remedy));
        }
    }
    std::ranges::stable_partition(remedies, [&](const Remedy& remedy) { return remedy.sort == last.sort; });
    return remedies;
}

int amount_made(const Plan& plan, const Remedy& remedy) {
    const bool is_last = !plan.doses.empty() && plan.doses.back().remedy.key == remedy.key;
    return is_last ? plan.doses.back().amount : 0;
}

std::optional<Opening> next_opening(const Plan& plan, const Territory& territory, bool may_add_one, Budget& budget) {
    constexpr std::size_t obstacles_tried = 2;
    std::vector<Obstacle> obstacles = obstacles_of(territory);
    if (obstacles.size() > obstacles_tried) obstacles.resize(obstacles_tried);
    for (const Obstacle& obstacle : obstacles) {
        for (Remedy& remedy : remedies_after(plan, territory, obstacle, may_add_one)) {
            // The rest is kept for proving it.
            Budget half = budget.share(0.5);
            std::optional<Crossing> crossing =
                least_crossing(territory, obstacle, remedy, {.made = amount_made(plan, remedy)}, half);
            if (crossing) return Opening{std::move(remedy), std::move(*crossing)};
        }
    }
    return std::nullopt;
}

/// Returns whether that has changed the plan's level.
bool add_dose(Plan& plan, const Opening& opening) {
    const int made = amount_made(plan, opening.remedy);
    const int amount = opening.crossing.amount;
    const std::optional<Mend> mend = amount > made ? mended(opening.remedy, amount) : std::nullopt;
    if (!mend) return false;
    if (made > 0) plan.doses.pop_back();
    plan.doses.push_back({opening.remedy, amount, *mend});
    plan.level = mend->level;
    return true;
}

}  // namespace

Pursuit pursue(const Territory& territory, Opening opening, std::span<const Replay> leads, Budget& budget) {
    constexpr int most_rounds = 8;
    constexpr int patience = 4;  // A little more than the first expedition's, since here there is likely to be a way.

    Pursuit pursuit;
    Plan plan;
    std::unique_ptr<Expedition> expedition;
    // Holding its level keeps alive what the wants point to.
    Level last_level = territory.expedition().level();
    std::vector<Want> last_wants = territory.wants();
    bool was_further = true;
    for (int round = 0; round < most_rounds && !budget.is_spent(); ++round) {
        const bool has_changed = add_dose(plan, opening);
        if (has_changed) {
            expedition.reset();
            expedition = std::make_unique<Expedition>(plan.level, budget);
        }
        if (!expedition) break;
        std::vector<Replay> routes{opening.crossing.route};
        if (has_changed) routes.insert(routes.end(), leads.begin(), leads.end());
        const std::optional<Replay> route = expedition->search(routes, patience, budget);
        if (route) {
            plan.route = *route;
            return {plan, true};
        }
        if (budget.is_spent()) break;

        // It gets one more round without a gain, since the whole search may have missed what the small one found.
        const Territory now(*expedition);
        const bool is_further = now.is_beyond(last_wants);
        if (!is_further && !was_further) break;
        was_further = is_further;
        pursuit.got_further = pursuit.got_further || is_further;
        last_wants = now.wants();
        last_level = plan.level;

        std::optional<Opening> next = next_opening(plan, now, is_further && plan.doses.size() < most_doses, budget);
        if (!next) break;
        opening = std::move(*next);
        // More of the remedy breaks the lead again, so this time the whole search must be able to find the way.
        Crossing& crossing = opening.crossing;
        if (!is_further && crossing.amount > amount_made(plan, opening.remedy))
            crossing.amount = crossing.easy_amount + 1;
    }
    return pursuit;
}

}  // namespace apsis::advising
