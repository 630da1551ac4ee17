#include "core/level/tuning.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/analysis/jump_fitting.h"
#include "core/audit/advice/remedies/proposals.h"
#include "core/base/text.h"
#include "core/level/reshape.h"

namespace apsis::advising {
namespace {

/// A tuning changes every jump of the level, so each px of it counts for more than one of a ledge.
constexpr double size_of_a_tuned_px = 1.5;

/// Changes the tuning that the player has at some moment, each field wherever it has that from.
class Retuner {
public:
    explicit Retuner(const Site& site) : level_(site.compiled.level), tuning_(site.tuning()) {
        if (!site.state.dynamic.granted) return;
        for (const int pickup : site.state.dynamic.granted->pickups) {
            const Entity& entity = *site.compiled.landmarks[pickup].entity;
            power_ups_.push_back({entity, site.the(entity)});
        }
    }

    const Player& tuning() const { return tuning_; }

    Mend with(const Player& wanted, std::string words) const {
        Mend mend{level_, std::move(words)};
        Settings settings = level_.settings();
        std::string giver;
        for (const TuningField& field : tuning_fields()) {
            const Value value = field.get(wanted);
            if (value == field.get(tuning_)) continue;
            const PowerUp* power_up = last_to_grant(field.key);
            if (!power_up) {
                field.set(settings.player, value);
                continue;
            }
            Entity changed = *mend.level.entities().find(power_up->entity.key());
            Grants grants = *changed.as<Pickup>()->grants;
            field.set(grants.values, value);
            changed.as<Pickup>()->grants = SharedValue<Grants>::of(std::move(grants));
            giver = power_up->name;
            mend.level.put(std::move(changed));
        }
        if (!giver.empty()) mend.words += ", with " + giver;
        if (settings.player == level_.settings().player) return mend;
        // Other levels may share the tuning, and nothing has been proved of those.
        record_tuning(settings, level_.settings().player, false);
        mend.level.set(std::move(settings));
        return mend;
    }

private:
    struct PowerUp {
        Entity entity;
        std::string name;
    };

    const PowerUp* last_to_grant(const std::string& field) const {
        const PowerUp* last = nullptr;
        for (const PowerUp& power_up : power_ups_) {
            if (std::ranges::count(power_up.entity.as<Pickup>()->grants->keys, field) > 0) last = &power_up;
        }
        return last;
    }

    Level level_;
    Player tuning_;
    std::vector<PowerUp> power_ups_;  ///< In the order in which they were taken.
};

Remedy tuning_remedy(const Site& site, Sort sort) {
    return {.sort = sort,
            .key = std::to_string(static_cast<int>(sort)),
            .level = site.compiled.level,
            .size_of_one = size_of_a_tuned_px,
            .position = site.obstacle.to};
}

void propose_jump(Site& site) {
    constexpr double usual_gravity = 1500;  // Px/s², for measuring a jump where nothing pulls.
    constexpr double times_the_rise = 1.3;  // So that it clears the ledge with time to get over it.
    constexpr double least_extra = 96;      // Px: a usual jump, for a player who has hardly any.
    const double weight = site.state.player.weight;
    const double gravity = weight > 0 ? weight : usual_gravity;
    const double height = std::round(measure_figure(site.tuning(), gravity, JumpFigure::height));

    Remedy remedy = tuning_remedy(site, Sort::jump_higher);
    remedy.by = [retuner = Retuner(site), gravity, height](int px) {
        const Player wanted = with_figure(retuner.tuning(), gravity, JumpFigure::height, height + px);
        const double measured = measure_figure(wanted, gravity, JumpFigure::height);
        return retuner.with(
            wanted, fmt::format("jump {} px high, in place of {}", number_text(measured, 0), number_text(height)));
    };
    remedy.most = static_cast<int>(std::max({height, least_extra, times_the_rise * site.obstacle.rise() - height}));
    site.propose(std::move(remedy));
}

Remedy run_remedy(const Site& site) {
    constexpr double speed_step = 2;     // Px/s, which is under 2 px of a usual jump.
    constexpr double least_extra = 240;  // Px/s: a usual run.
    Remedy remedy = tuning_remedy(site, Sort::run_faster);
    remedy.by = [retuner = Retuner(site)](int steps) {
        Player wanted = retuner.tuning();
        wanted.run_speed = tidy(wanted.run_speed + speed_step * steps);
        return retuner.with(wanted, fmt::format("run at {} px/s, in place of {}", number_text(wanted.run_speed),
                                                number_text(retuner.tuning().run_speed)));
    };
    remedy.most = static_cast<int>(std::max(site.tuning().run_speed, least_extra) / speed_step);
    remedy.size_of_one *= speed_step;
    return remedy;
}

Remedy dash_remedy(const Site& site) {
    Remedy remedy = tuning_remedy(site, Sort::dash_further);
    remedy.by = [retuner = Retuner(site)](int px) {
        Player wanted = retuner.tuning();
        wanted.dash_distance = tidy(wanted.dash_distance + px);
        return retuner.with(wanted, fmt::format("dash {} px, in place of {}", number_text(wanted.dash_distance),
                                                number_text(retuner.tuning().dash_distance)));
    };
    const double way = distance(site.obstacle.from, site.obstacle.to);
    remedy.most = static_cast<int>(std::max(site.tuning().dash_distance, way - site.tuning().dash_distance));
    return remedy;
}

}  // namespace

void propose_for_tuning(Site& site) {
    const Obstacle& obstacle = site.obstacle;
    const auto is_race = [](const Remedy& remedy) {
        return !remedy.is_last_resort && (remedy.sort == Sort::hold_longer || remedy.sort == Sort::crumble_later);
    };
    const auto found = std::ranges::find_if(site.remedies, is_race);
    const std::optional<Remedy> race = found == site.remedies.end() ? std::nullopt : std::optional(*found);
    const auto propose_speed = [&](Remedy remedy) {
        if (race) {
            remedy.starts_near = race->starts_near;
            remedy.is_at_work = race->is_at_work;
        }
        site.propose(std::move(remedy));
    };

    constexpr double least_run_up = 48;  // Px across. Speed is no help up a sheer wall.
    if (obstacle.takes_a_leap()) propose_jump(site);
    if (race || obstacle.across() > least_run_up) propose_speed(run_remedy(site));
    if (site.tuning().has_dash() && (race || obstacle.takes_a_leap())) propose_speed(dash_remedy(site));
}

}  // namespace apsis::advising
