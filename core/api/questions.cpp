// The part of a Simulation that answers rays, sweeps and overlaps, and tells of shots.

#include "core/api/parts.h"
#include "core/base/limits.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// In px. It is room enough to cross any level, and keeps rounding far under `surface_noise`.
constexpr double furthest_asked = 10 * limits::coordinate;

bool can_be_asked(Vec2 vector) {
    return Box::around({}, furthest_asked).contains(vector);
}

/// Empty if nothing is wrong.
std::string_view fault_in_question(const Probe& probe, Vec2 move) {
    if (!can_be_asked(probe.centre)) return "The position is not finite, or is over ten million px from the origin.";
    if (!can_be_asked(move)) return "The move is not finite, or is over ten million px.";
    constexpr Box sizes{{0, 0}, {furthest_asked, furthest_asked}};
    if (!sizes.contains(probe.size) || !sizes.contains({probe.radius, 0}))
        return "A probe's size and radius must be from 0 to ten million px.";
    return std::isfinite(probe.angle) ? "" : "The probe's angle is not finite.";
}

}  // namespace

const std::shared_ptr<const LevelForms>& LoadedLevel::forms() const {
    std::call_once(has_forms_, [&] { forms_ = std::make_shared<const LevelForms>(compiled, nullptr); });
    return forms_;
}

Scout Simulation::Parts::scout() const {
    if (has_other_forms_) {
        const std::shared_ptr<const LevelForms>& latest = forms_ ? forms_ : level->forms();
        forms_ = state.changed ? std::make_shared<const LevelForms>(compiled(), latest.get()) : level->forms();
    }
    if (has_moved_ || has_other_forms_) moving_forms_.follow(compiled(), state, *forms_);
    has_other_forms_ = false;
    has_moved_ = false;
    return {state, *forms_, moving_forms_};
}

CastHit Simulation::cast_ray(Vec2 from, Vec2 move, const QueryFilter& filter) const {
    const std::string_view fault = fault_in_question({from}, move);
    return fault.empty() ? parts_->scout().cast_ray(from, move, filter) : CastHit{.error = fault};
}

CastHit Simulation::sweep(const Probe& probe, Vec2 move, const QueryFilter& filter) const {
    const std::string_view fault = fault_in_question(probe, move);
    return fault.empty() ? parts_->scout().sweep(probe, move, filter) : CastHit{.error = fault};
}

Outcome Simulation::find_overlaps(const Probe& probe, std::vector<Overlap>& found, const QueryFilter& filter) const {
    const std::string_view fault = fault_in_question(probe, {});
    if (!fault.empty()) return {std::string(fault)};
    parts_->scout().find_overlaps(probe, filter, found);
    return {};
}

std::size_t Simulation::shot_count() const {
    return parts_->state.dynamic.shots.size();
}

ShotView Simulation::shot(std::size_t index) const {
    const Shot& flying = parts_->state.dynamic.shots.at(index);
    return {flying.position, flying.velocity, flying.gun, flying.age * tick_seconds};
}

}  // namespace apsis
