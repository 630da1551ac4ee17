#include <fmt/core.h>

#include <algorithm>

#include "core/audit/advice/remedies/proposals.h"
#include "core/base/text.h"
#include "core/level/reshape.h"

// The unit of all these remedies is a tenth of a second.
namespace apsis::advising {
namespace {

constexpr double tenths_in_a_second = 10;
/// A second more changes a race about as much as 40 px change a ledge.
constexpr double size_of_a_tenth = 4;

double seconds_of(int tenths) {
    return tenths / tenths_in_a_second;
}

/// Twice the time that it takes to run from a point to the landing, and a few seconds for what is on the way.
int tenths_to_spare(const Site& site, Vec2 from) {
    constexpr double extra_seconds = 3;
    constexpr double most_seconds = 60;
    const double run = distance(from, site.obstacle.to) / std::max(site.tuning().run_speed, 1.0);
    return static_cast<int>(std::min(2 * run + extra_seconds, most_seconds) * tenths_in_a_second);
}

/// A race starts at a switch, while that is still off.
void propose_race(Site& site, Remedy remedy, int switch_index) {
    const Switch& giver = site.compiled.switches[switch_index];
    remedy.most = tenths_to_spare(site, site.position_of(*giver.entity));
    remedy.size_of_one = size_of_a_tenth;
    remedy.starts_near = {giver.entity->position, giver.frame};
    remedy.is_at_work = [switch_index](const State& state) { return state.dynamic.switches[switch_index].on; };
    site.propose(std::move(remedy));
}

/// The nearest door that a switch works. Null if there is none.
const Entity* door_worked_by(const Site& site, int switch_index) {
    std::vector<const Entity*> doors;
    for (const Circuit& circuit : site.compiled.circuits) {
        if (std::ranges::count(circuit.switches, switch_index) == 0) continue;
        for (const SliderIndex slider : circuit.sliders) {
            const Entity* target = site.compiled.sliders[slider].entity;
            if (target->is<Door>()) doors.push_back(target);
        }
    }
    return doors.empty() ? nullptr : site.nearest_of(doors).front();
}

/// One that is on only while it is held becomes a timed one. Returns its new time.
template <class Giver>
double hold_longer(Giver& giver, int tenths) {
    giver.time = tidy((giver.mode == SwitchMode::timed ? giver.time : 0) + seconds_of(tenths));
    giver.mode = SwitchMode::timed;
    return giver.time;
}

void propose_holding(Site& site) {
    std::vector<const Entity*> givers;
    for (const int index : site.territory.expedition().guide().wired_switches.all) {
        const Switch& giver = site.compiled.switches[index];
        const bool runs_out = !is_key(giver) && (giver.mode == SwitchMode::timed || giver.mode == SwitchMode::hold);
        if (runs_out && site.territory.expedition().visits().has_touched(*giver.entity)) givers.push_back(giver.entity);
    }
    for (const Entity* giver : site.nearest_of(givers)) {
        const int index = index_of(site.compiled.switches, giver->id);
        const Entity* door = door_worked_by(site, index);
        Remedy remedy = site.field_remedy(
            Sort::hold_longer, *giver,
            [name = site.the(*giver), held = door ? site.the(*door) : ""](Entity& entity, int tenths) {
                auto* button = entity.as<Button>();
                const double time = button ? hold_longer(*button, tenths) : hold_longer(*entity.as<Trigger>(), tenths);
                const std::string longer = number_text(seconds_of(tenths));
                if (held.empty())
                    return fmt::format("keep {} on {} s longer, for {} s", name, longer, number_text(time));
                return fmt::format("hold {} {} s longer, by keeping {} on for {} s", held, longer, name,
                                   number_text(time));
            });
        const bool may_be_for_a_prop =
            site.compiled.switches[index].mode == SwitchMode::hold && !site.compiled.props.empty();
        remedy.is_last_resort = may_be_for_a_prop;
        propose_race(site, std::move(remedy), index);
    }
}

/// For a door that shuts some time after the player has set it off.
void propose_delaying(Site& site) {
    std::vector<const Entity*> givers;
    for (const Circuit& circuit : site.compiled.circuits) {
        if (circuit.delay_ticks == 0 || circuit.switches.empty()) continue;
        const Entity* giver = site.compiled.switches[circuit.switches.front()].entity;
        if (site.territory.expedition().visits().has_touched(*giver)) givers.push_back(giver);
    }
    if (givers.empty()) return;
    const int index = index_of(site.compiled.switches, site.nearest_of(givers).front()->id);
    const auto is_its_delay = [&](const Circuit& circuit) {
        return circuit.delay_ticks > 0 && !circuit.switches.empty() && circuit.switches.front() == index;
    };
    const Entity& wire = *std::ranges::find_if(site.compiled.circuits, is_its_delay)->entity;
    Remedy remedy = site.field_remedy(Sort::hold_longer, wire, [name = site.the(wire)](Entity& entity, int tenths) {
        double& delay = entity.as<Wire>()->delay;
        delay = tidy(delay + seconds_of(tenths));
        return fmt::format("delay {} {} s longer, for {} s", name, number_text(seconds_of(tenths)), number_text(delay));
    });
    remedy.position = site.compiled.switches[index].entity->position;
    propose_race(site, std::move(remedy), index);
}

/// The first of the ledges is the one that is named.
void propose_lasting(Site& site, const std::vector<const Entity*>& ledges) {
    std::vector<Entity> copies;
    std::vector<int> indexes;
    for (const Entity* ledge : ledges) {
        copies.push_back(*ledge);
        indexes.push_back(index_of(site.compiled.ledges, ledge->id));
    }
    std::string subject = "the ledge " + site.name_of(*ledges.front());
    if (ledges.size() > 1) subject += fmt::format(" and {} more like it", ledges.size() - 1);

    Remedy remedy = site.remedy_for(Sort::crumble_later, *ledges.front(), std::to_string(ledges.size()));
    remedy.by = [level = site.compiled.level, copies, subject](int tenths) {
        Mend mend{level, fmt::format("let {} last {} s longer", subject, number_text(seconds_of(tenths)))};
        for (Entity ledge : copies) {
            std::optional<double>& time = crumbling_of(ledge)->crumble_after;
            time = tidy(time.value_or(0) + seconds_of(tenths));
            mend.level.put(std::move(ledge));
        }
        return mend;
    };
    remedy.most = tenths_to_spare(site, site.position_of(*site.nearest_of(ledges).front()));
    remedy.size_of_one = size_of_a_tenth * static_cast<double>(ledges.size());
    remedy.is_at_work = [indexes](const State& state) {
        return std::ranges::any_of(
            indexes, [&](int ledge) { return state.dynamic.ledges[ledge].phase != LedgeState::Phase::whole; });
    };
    site.propose(std::move(remedy));
}

void propose_for_crumbling(Site& site) {
    std::vector<const Entity*> cracked;
    for (const LedgeIndex ledge : cracked_ledges(site.territory)) cracked.push_back(site.compiled.ledges[ledge].entity);
    if (cracked.empty()) return;
    const std::vector<const Entity*> nearest = site.nearest_of(cracked);

    // A bridge of many pieces is one thing to a designer.
    std::vector<const Entity*> alike;
    for (const Ledge& ledge : site.compiled.ledges) {
        if (*crumbling_of(*ledge.entity) == *crumbling_of(*nearest.front())) alike.push_back(ledge.entity);
    }
    if (alike.size() > 1) propose_lasting(site, alike);
    const bool leads_to_another = std::ranges::count(alike, site.ground_of_landing()) > 0;
    if (leads_to_another) return;
    for (const Entity* ledge : nearest) propose_lasting(site, {ledge});
}

}  // namespace

void propose_for_timing(Site& site) {
    propose_holding(site);
    propose_delaying(site);
    propose_for_crumbling(site);
}

}  // namespace apsis::advising
