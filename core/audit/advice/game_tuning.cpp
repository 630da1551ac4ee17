#include "core/audit/advice/game_tuning.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <set>

#include "core/analysis/jump_fitting.h"
#include "core/audit/advice/advice.h"
#include "core/audit/advice/expedition.h"
#include "core/base/text.h"
#include "core/level/tuning.h"
#include "core/solver/first_route.h"

namespace apsis {
namespace advising {
namespace {

// The most steps for one level: to find what it needs, to win it again after a change, and to try a change on it.
constexpr std::int64_t steps_for_a_need = 2'500'000;
constexpr std::int64_t steps_to_win_again = 4'000'000;
constexpr std::int64_t steps_for_a_try = 2'000'000;

/// What the advice can raise in a tuning.
struct Powers {
    double jump_height = 0;
    double run_speed = 0;
    double dash_distance = 0;

    bool operator==(const Powers&) const = default;
};

Powers greater_powers(const Powers& a, const Powers& b) {
    return {std::max(a.jump_height, b.jump_height), std::max(a.run_speed, b.run_speed),
            std::max(a.dash_distance, b.dash_distance)};
}

/// The least that wins may do so only by catching a corner on one exact tick. This is more of whatever was raised.
Powers with_room_to_spare(Powers least, const Powers& own) {
    constexpr double spare_distance = 16;  // Px, which is half a usual cell.
    constexpr double spare_speed = 24;     // Px/s, which is a tenth of the usual run.
    if (least.jump_height > own.jump_height) least.jump_height += spare_distance;
    if (least.run_speed > own.run_speed) least.run_speed += spare_speed;
    if (least.dash_distance > own.dash_distance) least.dash_distance += spare_distance;
    return least;
}

double measuring_gravity(const Level& level) {
    constexpr double usual_gravity = 1500;  // Px/s², for a level in which only wells pull.
    const double uniform = length(level.settings().gravity);
    return uniform > 0 ? uniform : usual_gravity;
}

Powers powers_in(const Level& level) {
    const Player& player = level.settings().player;
    return {std::round(measure_figure(player, measuring_gravity(level), JumpFigure::height)), player.run_speed,
            player.dash_distance};
}

Grants grants_for(const Level& level, const Powers& powers) {
    const Player& now = level.settings().player;
    Player wanted = powers.jump_height == powers_in(level).jump_height
                        ? now
                        : with_figure(now, measuring_gravity(level), JumpFigure::height, powers.jump_height);
    wanted.run_speed = powers.run_speed;
    wanted.dash_distance = powers.dash_distance;
    Grants all{.values = wanted};
    for (const TuningField& field : tuning_fields()) {
        if (field.get(wanted) != field.get(now)) all.keys.push_back(field.key);
    }
    return with_later_grants({}, all);
}

Level with_shared_tuning(Level level, const Grants& tuning) {
    Settings settings = level.settings();
    lay_grants(settings.player, tuning);
    level.set(std::move(settings));
    return level;
}

/// One call of `tuning_for`.
class GameTuner {
public:
    GameTuner(std::span<const Level> levels, std::span<Solution> solutions, Budget& budget)
        : levels_(levels),
          solutions_(solutions),
          budget_(budget),
          own_(powers_in(levels.front())),
          best_powers_(own_),
          leads_(levels.size()) {
        for (std::size_t i = 0; i < levels.size(); ++i) {
            if (is_solved(i)) leads_[i].push_back(solutions[i].replay);
        }
    }

    std::optional<TuningOffer> tune(const std::function<void(const TuningOffer&)>& on_offer) && {
        for (std::size_t i = 0; i < levels_.size() && !budget_.is_spent(); ++i) {
            const bool is_beaten_by_best = best_ && best_->routes[i];
            if (solutions_[i].verdict != Verdict::unknown || is_beaten_by_best) continue;
            const std::optional<Powers> need = need_of(i);
            if (!need || (!best_ && *need == own_)) continue;
            const Powers powers = greater_powers(best_powers_, *need);
            TuningOffer offer = prove(powers);
            if (offer.beaten() <= std::max(solved_count(), best_ ? best_->beaten() : 0)) continue;
            best_ = std::move(offer);
            best_powers_ = powers;
            if (on_offer) on_offer(*best_);
        }
        if (best_ && best_->beaten() <= solved_count()) best_.reset();
        return std::move(best_);
    }

private:
    bool is_solved(std::size_t index) const { return solutions_[index].verdict == Verdict::solved; }

    std::size_t solved_count() const {
        return static_cast<std::size_t>(std::ranges::count(solutions_, Verdict::solved, &Solution::verdict));
    }

    /// It leaves a route that wins with that among the level's leads.
    std::optional<Powers> need_of(std::size_t index) {
        const std::optional<Powers> advised = advised_need(index);
        return advised ? advised : generous_need(index);
    }

    std::optional<Powers> advised_need(std::size_t index) {
        Budget budget = budget_.at_most(steps_for_a_need);
        std::vector<Advice> all = advice_for(levels_[index], solutions_[index], {}, budget, AdviceScope::tunings);
        // The change of a power-up is one level's own.
        std::erase_if(all, [](const Advice& advice) { return !advice.changed.empty(); });
        if (all.empty()) return std::nullopt;
        if (all.front().amounts.empty()) {
            solutions_[index] = {.verdict = Verdict::solved, .replay = all.front().replay};
            leads_[index].push_back(all.front().replay);
            return own_;
        }
        leads_[index].push_back(all.front().replay);
        return with_room_to_spare(powers_in(all.front().level), own_);
    }

    /// The advice follows one obstacle at a time, and gives up on a level that has many. Round amounts are tried there.
    std::optional<Powers> generous_need(std::size_t index) {
        // Times the jump's height and the speed, from the most, beyond which it would be another game.
        constexpr std::array<std::pair<double, double>, 3> factors{{{2, 1.25}, {2, 1}, {1.5, 1}}};
        std::optional<Powers> least;
        for (const auto& [higher, faster] : factors) {
            const Powers powers{std::round(own_.jump_height * higher), std::round(own_.run_speed * faster),
                                own_.dash_distance};
            if (!route_with(grants_for(levels_.front(), powers), index)) break;
            least = powers;
        }
        if (!least) hopeless_.insert(index);
        return least;
    }

    /// Where no route is known, it gives up as soon as the player gets to no new ground.
    std::optional<Replay> route_with(const Grants& tuning, std::size_t index) {
        constexpr int patience = 4;
        if (budget_.is_spent()) return std::nullopt;
        const Level level = with_shared_tuning(levels_[index], tuning);
        std::vector<Replay>& leads = leads_[index];
        std::optional<Replay> route;
        if (leads.empty()) {
            Budget budget = budget_.at_most(steps_for_a_try);
            route = Expedition(level, budget).search({}, patience, budget);
        } else {
            Budget budget = budget_.at_most(steps_to_win_again);
            Solution solution = first_route_within(level, leads, budget);
            if (solution.verdict == Verdict::solved) route = std::move(solution.replay);
        }
        if (route) leads.insert(leads.begin(), *route);
        return route;
    }

    TuningOffer prove(const Powers& powers) {
        TuningOffer offer{grants_for(levels_.front(), powers)};
        offer.words = tuning_words(with_shared_tuning(levels_.front(), offer.tuning), offer.tuning);
        for (std::size_t i = 0; i < levels_.size(); ++i) {
            const bool is_worth_trying = solutions_[i].verdict != Verdict::impossible && !hopeless_.contains(i);
            offer.routes.push_back(is_worth_trying ? route_with(offer.tuning, i) : std::nullopt);
        }
        return offer;
    }

    std::span<const Level> levels_;
    std::span<Solution> solutions_;
    Budget& budget_;
    const Powers own_;
    Powers best_powers_;
    std::optional<TuningOffer> best_;
    std::vector<std::vector<Replay>> leads_;  ///< For each level, the routes that have won it with any tuning.
    std::set<std::size_t> hopeless_;          ///< The levels that even the most generous tuning did not get through.
};

}  // namespace
}  // namespace advising

std::size_t TuningOffer::beaten() const {
    return static_cast<std::size_t>(std::ranges::count_if(routes, [](const auto& route) { return route.has_value(); }));
}

std::optional<TuningOffer> tuning_for(std::span<const Level> levels, std::span<Solution> solutions, Budget& budget,
                                      const std::function<void(const TuningOffer&)>& on_offer) {
    if (std::ranges::count(solutions, Verdict::unknown, &Solution::verdict) == 0) return std::nullopt;
    return advising::GameTuner(levels, solutions, budget).tune(on_offer);
}

std::string tuning_words(const Level& level, const Grants& tuning) {
    const advising::Powers powers = advising::powers_in(level);
    Names parts;
    for (const std::string& key : tuning.keys) {
        std::string part = "change " + key;
        if (key.starts_with(jump_prefix)) part = fmt::format("jump {} px high", number_text(powers.jump_height));
        if (key == "run_speed") part = fmt::format("run at {} px/s", number_text(powers.run_speed));
        if (key == "dash_distance") part = fmt::format("dash {} px", number_text(powers.dash_distance));
        if (std::ranges::count(parts, part) == 0) parts.push_back(std::move(part));
    }
    std::string words = fmt::format("{}", fmt::join(parts, " and "));
    if (!words.empty()) words.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(words.front())));
    return words;
}

Grants with_later_grants(Grants earlier, const Grants& later) {
    lay_grants(earlier.values, later);
    std::set<std::string> keys(earlier.keys.begin(), earlier.keys.end());
    keys.insert(later.keys.begin(), later.keys.end());
    earlier.keys.assign(keys.begin(), keys.end());
    return earlier;
}

}  // namespace apsis
