#include "core/solver/proof/proof.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/sim/step.h"
#include "core/solver/objectives.h"
#include "core/solver/proof/flood.h"
#include "core/solver/proof/pen.h"
#include "core/solver/proof/sweeps.h"

namespace apsis {
namespace {

/// What the player must get to.
struct Destination {
    std::vector<TurnedBox> boxes;     ///< Any one will do.
    std::string subject;              ///< The start of a sentence about it.
    const Entity* avoided = nullptr;  ///< On the way there.
};

std::vector<TurnedBox> teleports_of(const CompiledLevel& compiled) {
    std::vector<TurnedBox> teleports;
    for (const Landmark& pad : compiled.pads) {
        if (pad.entity->as<Pad>()->mode == PadMode::teleport) teleports.push_back(all_covered(compiled, pad));
    }
    return teleports;
}

/// What the player might do from its side of a flood's seal.
class SealedPlayer {
public:
    /// `prospects` are those that the flood allowed for.
    SealedPlayer(const CompiledLevel& compiled, const Prospects& prospects, const Flood& flood, Flood::Side side)
        : compiled_(compiled), start_(initial_state(compiled)), prospects_(prospects), flood_(flood), side_(side) {}

    /// The prospects, with each power-up that it might take and the targets of each wire that might come on.
    Prospects wider_prospects() const {
        Prospects wider = prospects_;
        for (const int pickup : Objectives(compiled_).power_ups) {
            if (compiled_.landmarks[pickup].entity == prospects_.avoided) continue;
            if (flood_.might_touch(all_covered(compiled_, compiled_.landmarks[pickup]), 0, side_))
                wider.power_ups.insert(pickup);
        }
        for (const Circuit& circuit : compiled_.circuits) {
            if (might_come_on(circuit)) wider.open_doors.insert(circuit.sliders.begin(), circuit.sliders.end());
        }
        return wider;
    }

private:
    bool might_come_on(const Circuit& circuit) const {
        const auto might_be_on = [&](int index) { return might_turn_on(compiled_.switches[index]); };
        const Wire& wire = *circuit.entity->as<Wire>();
        if (wire.invert) return true;
        if (wire.logic == Logic::all) return std::ranges::all_of(circuit.switches, might_be_on);
        return std::ranges::any_of(circuit.switches, might_be_on);
    }

    bool might_turn_on(const Switch& giver) const {
        if (giver.entity == prospects_.avoided) return false;
        if (giver.enemy >= 0) return might_die(compiled_, start_, giver.enemy, prospects_);
        const TurnedBox area = all_covered(compiled_, giver.frame, giver.area);
        const bool is_trigger_or_pickup = giver.slider == fixed_ground;
        if (is_trigger_or_pickup) return flood_.might_touch(area, 0, side_);
        // A prop may fall or roll where the player cannot go.
        if (!compiled_.props.empty()) return true;
        constexpr double rounding_slack = 1;  // Px.
        const double travel = length(compiled_.sliders[giver.slider].stroke);
        return flood_.might_touch(area, travel + rounding_slack, side_);
    }

    const CompiledLevel& compiled_;
    State start_;
    const Prospects& prospects_;
    const Flood& flood_;
    Flood::Side side_;
};

Proof explain_seal(const CompiledLevel& compiled, const Prospects& prospects, const Flood& flood,
                   const std::string& subject) {
    for (SliderIndex index = 0; index < std::ssize(compiled.sliders); ++index) {
        const Slider& door = compiled.sliders[index];
        const bool is_part_of_seal =
            prospects.is_shut_door(compiled, index) && flood.might_touch(door.rest, 0, Flood::Side::inside);
        if (!is_part_of_seal) continue;
        const std::string reason =
            fmt::format("{} is shut off from the spawn, and nothing that the player can reach opens the door {}.",
                        subject, mention_of(*door.entity));
        return {reason, door.entity->id};
    }
    return {subject + " is sealed off from the spawn: solid ground, or the level's bounds, leave no way through."};
}

/// One of the two ways to show a seal: the flood starts on the player's side of it, or on the other.
struct FloodPlan {
    std::vector<TurnedBox> sources;
    std::vector<TurnedBox> targets;
    Flood::Side players_side = Flood::Side::inside;
};

/// Floods, allows for each door and power-up that the player might then get, and floods again, until there is a way or
/// nothing more to allow for.
std::optional<Proof> prove_sealed(const CompiledLevel& compiled, const FloodPlan& plan,
                                  const Destination& destination) {
    Prospects prospects{.avoided = destination.avoided};
    while (true) {
        Flood flood(compiled, prospects);
        const bool is_sealed = flood.fill(plan.sources, plan.targets, plan.players_side);
        if (!is_sealed) return std::nullopt;

        Prospects wider = SealedPlayer(compiled, prospects, flood, plan.players_side).wider_prospects();
        if (wider == prospects) return explain_seal(compiled, prospects, flood, destination.subject);
        prospects = std::move(wider);
    }
}

TurnedBox spawn_area(const CompiledLevel& compiled) {
    return all_covered(compiled, compiled.spawn_frame, {.pose = {initial_state(compiled).player.body.centre}});
}

/// This ends soon if the destination is in a small space.
std::optional<Proof> prove_destination_shut_in(const CompiledLevel& compiled, const Destination& destination) {
    // A teleport outside the flood might set the player down inside it.
    if (!teleports_of(compiled).empty()) return std::nullopt;
    const FloodPlan plan{
        .sources = destination.boxes, .targets = {spawn_area(compiled)}, .players_side = Flood::Side::outside};
    return prove_sealed(compiled, plan, destination);
}

/// This ends soon if the spawn is in a small space.
std::optional<Proof> prove_spawn_shut_in(const CompiledLevel& compiled, const Destination& destination) {
    FloodPlan plan{.sources = {spawn_area(compiled)}, .targets = destination.boxes};
    // A teleport may lead anywhere, so getting to one is as good as getting out.
    for (const TurnedBox& teleport : teleports_of(compiled)) plan.targets.push_back(teleport);
    return prove_sealed(compiled, plan, destination);
}

std::optional<Proof> prove_pickup_shut_in(const CompiledLevel& compiled, const std::vector<int>& pickups) {
    constexpr std::size_t most_pickups = 32;  // Each takes a flood of its own.
    for (std::size_t i = 0; i < std::min(pickups.size(), most_pickups); ++i) {
        const Landmark& pickup = compiled.landmarks[pickups[i]];
        const std::string subject = "The goal needs every pickup, but the pickup " + mention_of(*pickup.entity);
        std::optional<Proof> proof = prove_destination_shut_in(compiled, {{all_covered(compiled, pickup)}, subject});
        if (proof) return proof;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Proof> prove_impossible(const CompiledLevel& compiled, const Entity* avoided) {
    const Objectives objectives(compiled);
    if (objectives.goals.empty()) return Proof{"The level has no goal."};

    Destination goals{.subject = "The goal", .avoided = avoided};
    for (const int goal : objectives.goals) goals.boxes.push_back(all_covered(compiled, compiled.landmarks[goal]));

    std::optional<Proof> proof = prove_destination_shut_in(compiled, goals);
    if (!proof) proof = prove_spawn_shut_in(compiled, goals);
    if (!proof && objectives.pickups_are_needed) proof = prove_pickup_shut_in(compiled, objectives.pickups);
    return proof;
}

}  // namespace apsis
