#include "core/audit/advice/advice.h"

#include <algorithm>

#include <cctype>
#include "core/analysis/run.h"
#include "core/audit/advice/pursuit.h"
#include "core/audit/advice/remedies/remedies.h"
#include "core/audit/advice/room.h"

// A failing search of a whole level is dear, so there are few of those. One expedition shows where the player is
// stopped. Each remedy for that obstacle is sized by small searches there, and only then is the changed level searched
// for a win.
namespace apsis {
namespace advising {
namespace {

/// In px, as `Plan::size`. A change that is larger may well be for a short cut, and not for the way that was meant.
constexpr double largest_small_change = 160;

Sort sort_of(const Plan& plan) {
    return plan.doses.front().remedy.sort;
}

std::string message_of(const std::vector<Dose>& doses) {
    if (doses.empty()) return "Change nothing: a longer search has found a route.";
    std::string message;
    for (const Dose& dose : doses) {
        if (!message.empty()) message += &dose == &doses.back() ? ", and " : ", ";
        message += dose.mend.words;
    }
    message.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(message.front())));
    return message + ".";
}

/// `level` is the one that the plan starts from.
Advice advice_of(const Plan& plan, const Level& level) {
    const CompiledLevel compiled(plan.level);
    Advice advice{.message = message_of(plan.doses),
                  .level = plan.level,
                  .position = plan.doses.empty() ? compiled.spawn.position : plan.doses.front().remedy.position,
                  .replay = recorded(compiled, plan.route)};
    EntityList::diff(level.entities(), plan.level.entities(), any_kind, [&](const Entity* before, const Entity* after) {
        advice.changed.push_back((after ? after : before)->id);
        return true;
    });
    for (const Dose& dose : plan.doses) advice.amounts[dose.remedy.key] = dose.amount;
    return advice;
}

/// One call of `advice_for`.
class Adviser {
public:
    Adviser(const Level& level, const std::vector<Advice>& earlier, Budget& budget, AdviceScope scope)
        : scope_(scope), budget_(budget), expedition_(level, budget) {
        for (const Advice& advice : earlier) {
            leads_.push_back(advice.replay);
            if (advice.amounts.size() == 1) earlier_amounts_.insert(*advice.amounts.begin());
        }
    }

    std::vector<Plan> plans(const Solution& failure) {
        constexpr int most_expeditions = 4;
        explore(leads_, failure);
        for (int count = 1; plans_.empty() && !budget_.is_spent(); ++count) {
            const std::optional<Replay> way_past = mend_obstacles(count < most_expeditions);
            if (!way_past) break;
            explore({*way_past}, failure);
        }
        return std::move(plans_);
    }

private:
    /// What came of trying an obstacle's remedies by themselves.
    struct Openings {
        std::vector<Opening> smallest_first;
        std::optional<Replay> way_past;  ///< If it is no obstacle after all.
    };

    void explore(const std::vector<Replay>& leads, const Solution& failure) {
        constexpr double share_of_budget = 0.35;
        constexpr int patience = 3;
        constexpr int patience_while_behind = 12;
        constexpr double as_near = 48;  // Px.
        Budget budget = budget_.share(share_of_budget);
        std::optional<Replay> route = expedition_.search(leads, patience, budget);
        const bool is_behind_failure =
            failure.distance > 0 && expedition_.visits().nearest().distance > failure.distance + as_near;
        if (!route && is_behind_failure) route = expedition_.search({}, patience_while_behind, budget);
        if (route) plans_.push_back({.level = expedition_.level(), .route = *route});
    }

    /// Stops at the first obstacle that gets a small plan. If it `may_explore_on`, it also stops at one that the player
    /// can pass as it is, and returns the way.
    std::optional<Replay> mend_obstacles(bool may_explore_on) {
        const Territory territory(expedition_);
        const std::vector<Obstacle> obstacles = obstacles_of(territory);
        for (const bool is_last_resort : {false, true}) {
            for (const Obstacle& obstacle : obstacles) {
                const bool has_enough = is_last_resort ? !plans_.empty() : smallest_size() <= largest_small_change;
                if (has_enough || budget_.is_spent()) return std::nullopt;
                std::vector<Remedy> remedies = remedies_for(territory, obstacle);
                std::erase_if(remedies, [&](const Remedy& remedy) {
                    return remedy.is_last_resort != is_last_resort ||
                           (scope_ == AdviceScope::tunings && !remedy.is_tuning());
                });
                Openings openings = openings_of(territory, obstacle, std::move(remedies));
                if (!openings.way_past) {
                    prove(territory, std::move(openings.smallest_first));
                } else if (may_explore_on && plans_.empty()) {
                    return openings.way_past;
                }
            }
        }
        return std::nullopt;
    }

    Openings openings_of(const Territory& territory, const Obstacle& obstacle, std::vector<Remedy> remedies) {
        Openings openings;
        std::size_t left = remedies.size();
        for (Remedy& remedy : remedies) {
            // Most take far less than their share, and two shares are kept for the proofs.
            constexpr std::size_t shares_kept = 2;
            constexpr std::size_t most_shares = 5;
            Budget budget = budget_.share(1.0 / static_cast<double>(std::min(left + shares_kept, most_shares)));
            --left;
            Amounts known;
            const auto earlier = earlier_amounts_.find(remedy.key);
            if (earlier != earlier_amounts_.end()) known.earlier = earlier->second;
            std::optional<Crossing> crossing = least_crossing(territory, obstacle, remedy, known, budget);
            if (!crossing) continue;
            if (crossing->amount == 0) return {.way_past = crossing->route};
            openings.smallest_first.push_back({std::move(remedy), std::move(*crossing)});
        }
        std::ranges::stable_sort(openings.smallest_first, {}, &Opening::size);
        return openings;
    }

    void prove(const Territory& territory, std::vector<Opening> openings) {
        // One proof is worth more than two that run out halfway, so each may take most of what is left.
        constexpr double share_of_budget = 0.65;
        for (Opening& opening : openings) {
            if (!is_worth_proving(opening)) continue;
            Budget budget = budget_.share(share_of_budget);
            Pursuit pursuit = pursue(territory, std::move(opening), leads_, budget);
            if (pursuit.plan) keep(std::move(*pursuit.plan));
            const bool leads_nowhere = plans_.empty() && !pursuit.got_further && !budget.is_spent();
            if (leads_nowhere) return;
        }
    }

    double smallest_size() const {
        return plans_.empty() ? Box::endless : std::ranges::min_element(plans_, {}, &Plan::size)->size();
    }

    bool is_worth_proving(const Opening& opening) const {
        constexpr std::size_t most_plans = 4;
        // A change that is several times another, and large too, is of no interest.
        constexpr double most_times_the_smallest = 4;
        const auto same_sort = std::ranges::find(plans_, opening.remedy.sort, sort_of);
        if (same_sort != plans_.end()) return same_sort->size() > std::max(opening.size(), largest_small_change);
        const double largest = std::max(most_times_the_smallest * smallest_size(), largest_small_change);
        return plans_.size() < most_plans && opening.size() <= largest;
    }

    /// Of two of one sort, the smaller stays.
    void keep(Plan plan) {
        const auto same_sort = std::ranges::find(plans_, sort_of(plan), sort_of);
        if (same_sort == plans_.end()) {
            plans_.push_back(std::move(plan));
        } else if (plan.size() < same_sort->size()) {
            *same_sort = std::move(plan);
        }
    }

    AdviceScope scope_;
    Budget& budget_;
    Expedition expedition_;
    std::vector<Replay> leads_;
    std::map<std::string, int> earlier_amounts_;
    std::vector<Plan> plans_;
};

}  // namespace
}  // namespace advising

std::vector<Advice> advice_for(const Level& level, const Solution& failure, const std::vector<Advice>& earlier,
                               Budget& budget, AdviceScope scope) {
    using advising::Plan;
    if (budget.is_spent() || !level.entities().first_of(kinds_of<Goal>)) return {};

    // Three searches are alive at once: the expedition, that of a changed level, and a small one at an obstacle.
    constexpr std::size_t searches_at_once = 3;
    Budget searching = budget.beside(budget.memory() - budget.memory() / searches_at_once);
    std::vector<Plan> plans = advising::Adviser(level, earlier, searching, scope).plans(failure);

    std::size_t left = plans.size();
    for (Plan& plan : plans) {
        Budget share = budget.share(1.0 / static_cast<double>(left));
        --left;
        trim(plan, share);
    }
    std::ranges::stable_sort(plans, {}, &Plan::size);

    constexpr std::size_t most_with_room = 2;
    std::vector<Advice> advice;
    for (std::size_t i = 0; i < plans.size(); ++i) {
        // Two plans may have been trimmed to the same.
        if (std::ranges::count(advice, plans[i].level, &Advice::level) > 0) continue;
        advice.push_back(advising::advice_of(plans[i], level));
        if (i >= most_with_room) continue;
        Budget share = budget.share(0.5);
        const std::optional<Plan> roomy = advising::with_room(plans[i], share);
        if (roomy) advice.push_back(advising::advice_of(*roomy, level));
    }
    return advice;
}

}  // namespace apsis
