#include "core/audit/advice/territory.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/solver/carried.h"

namespace apsis::advising {
namespace {

/// In px. A search leaves nodes about a stride apart, but for where it has run or jumped past.
constexpr double footprint_size = 24;

std::vector<int> prizes_of(const Guide& guide) {
    if (guide.objectives.pickups_are_needed) return guide.objectives.pickups;
    std::vector<int> prizes;
    for (const int index : guide.wired_switches.all) {
        const int landmark = guide.compiled.switches[index].landmark;
        if (landmark >= 0) prizes.push_back(landmark);
    }
    return prizes;
}

Want want_of(const Landmark& landmark, bool is_needed) {
    return {landmark.entity, {landmark.rest.pose.position, landmark.frame}, is_needed};
}

}  // namespace

Vec2 sole_of(const State& state) {
    const Capsule& body = state.player.body;
    return body.foot() - body.up * body.radius;
}

Territory::Territory(Expedition& expedition) : expedition_(expedition), prizes_(prizes_of(expedition.guide())) {
    const auto was_taken = [&](int prize) {
        return expedition.visits().has_touched(*compiled().landmarks[prize].entity);
    };
    const State* best_run = nullptr;
    if (!prizes_.empty() && std::ranges::all_of(prizes_, was_taken)) {
        for (const SearchNode& node : expedition.tree()) {
            const bool is_better = !best_run || prizes_in(node.state) > prizes_in(*best_run);
            if (is_better && node.state.player.is_held_up()) best_run = &node.state;
        }
    }
    if (best_run) least_prizes_ = prizes_in(*best_run);
    choose_stands();
    list_wants(best_run);
}

int Territory::prizes_in(const State& state) const {
    return static_cast<int>(
        std::ranges::count_if(prizes_, [&](int prize) -> bool { return state.dynamic.taken[prize]; }));
}

void Territory::choose_stands() {
    constexpr double spot_size = 16;  // Px: a stride.
    // Where things move, a spot has a stand for each half second of eight.
    constexpr int ticks_of_a_phase = 30;
    constexpr int phases = 16;
    constexpr std::size_t most_stands = 2000;  // Each is measured against all the ground that was not reached.

    const auto equipment_of = [&](NodeIndex node) {
        const DynamicState& dynamic = state_of(node).dynamic;
        const std::size_t power_ups = dynamic.granted ? dynamic.granted->pickups.size() : 0;
        return std::tuple(prizes_in(state_of(node)), power_ups,
                          std::ranges::count(dynamic.switches, true, &SwitchState::on));
    };
    std::map<std::pair<GridCell, int>, NodeIndex> best;
    for (NodeIndex node = 0; node < std::ssize(expedition_.tree()); ++node) {
        const State& state = state_of(node);
        if (!state.player.is_held_up() || !heeds(state)) continue;
        const int phase = state.dynamic.clock / ticks_of_a_phase % phases;
        NodeIndex& kept = best.try_emplace({GridCell::at(sole_of(state), spot_size), phase}, node).first->second;
        if (equipment_of(node) > equipment_of(kept)) kept = node;
        if (const std::optional<Contact>& support = state.player.support)
            footprints_.insert(carried_cell_key(state.dynamic.frames, support->frame, support->point, footprint_size));
    }

    const std::size_t stride = best.size() / most_stands + 1;
    std::size_t count = 0;
    for (const auto& [spot, node] : best) {
        if (count % stride == 0) stands_.push_back(node);
        ++count;
    }
    // A player who falls from the spawn to its death has stood nowhere.
    if (stands_.empty()) stands_.push_back(0);
}

void Territory::list_wants(const State* best_run) {
    const Objectives& objectives = expedition_.guide().objectives;
    const auto is_missed = [&](int pickup) -> bool {
        return best_run ? !best_run->dynamic.taken[pickup]
                        : !expedition_.visits().has_touched(*compiled().landmarks[pickup].entity);
    };

    std::vector<Want> needed;
    for (const int pickup : objectives.pickups) {
        if (objectives.pickups_are_needed && is_missed(pickup))
            needed.push_back(want_of(compiled().landmarks[pickup], true));
    }
    if (needed.empty()) {
        for (const int goal : objectives.goals) needed.push_back(want_of(compiled().landmarks[goal], true));
    }
    add_nearest_wants(std::move(needed));

    std::vector<Want> helpful;
    bool has_use_for_props = false;
    for (const int index : expedition_.guide().wired_switches.all) {
        const Switch& giver = compiled().switches[index];
        has_use_for_props = has_use_for_props || giver.entity->is<Button>();
        if (expedition_.visits().has_touched(*giver.entity)) continue;
        helpful.push_back({giver.entity, {giver.entity->position, giver.frame}});
    }
    for (const int power_up : objectives.power_ups) {
        const Landmark& pickup = compiled().landmarks[power_up];
        if (!expedition_.visits().has_touched(*pickup.entity)) helpful.push_back(want_of(pickup, false));
    }
    for (const PropShape& prop : compiled().props) {
        if (has_use_for_props) helpful.push_back({prop.entity, {prop.entity->position}});
    }
    add_nearest_wants(std::move(helpful));
}

void Territory::add_nearest_wants(std::vector<Want> wants) {
    constexpr std::size_t most_looked_at = 256;
    constexpr std::size_t most_kept = 4;  // Each may take a flood of the whole level.
    if (wants.size() > most_looked_at) wants.resize(most_looked_at);
    for (Want& want : wants) {
        const State& nearest = state_of(stand_nearest(want.place));
        want.distance = distance(nearest.player.body.centre, want.place.now(nearest.dynamic.frames));
    }
    std::ranges::stable_sort(wants, {}, &Want::distance);
    if (wants.size() > most_kept) wants.resize(most_kept);

    for (Want& want : wants) {
        want.distance = Box::endless;
        for (const NodeIndex stand : stands_) {
            const State& state = state_of(stand);
            const double away =
                expedition_.guide().distances.between(state.dynamic.frames, state.player.body.centre, want.place);
            want.distance = std::min(want.distance, away);
        }
        wants_.push_back(want);
    }
}

NodeIndex Territory::stand_nearest(const TargetPlace& place) const {
    return std::ranges::min(stands_, {}, [&](NodeIndex stand) {
        const State& state = state_of(stand);
        return length_squared(place.now(state.dynamic.frames) - state.player.body.centre);
    });
}

bool Territory::covers(FrameIndex frame, Vec2 point) const {
    if (!expedition_.visits().has_stood_near(frame, point)) return false;
    if (least_prizes_ == 0) return true;
    for (const double across : {-footprint_size, 0.0, footprint_size}) {
        for (const double down : {-footprint_size, 0.0, footprint_size}) {
            if (footprints_.contains(carried_cell_key({}, frame, point + Vec2{across, down}, footprint_size)))
                return true;
        }
    }
    return false;
}

double Territory::distance_to(const Want& want, const TargetPlace& from) const {
    const Frames& frames = state_of(0).dynamic.frames;
    return expedition_.guide().distances.between(frames, from.now(frames), want.place);
}

bool Territory::is_beyond(const std::vector<Want>& earlier) const {
    constexpr double least_gain = 24;  // Px. Distances are measured on a grid, which an edit may shift.
    return std::ranges::any_of(earlier, [&](const Want& old) {
        const auto same = std::ranges::find(wants_, old.entity->id, [](const Want& want) { return want.entity->id; });
        return same == wants_.end() || same->distance < old.distance - least_gain;
    });
}

}  // namespace apsis::advising
