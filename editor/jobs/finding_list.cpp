#include "editor/jobs/finding_list.h"

#include "core/analysis/run.h"
#include "core/level/kind_fields.h"
#include "core/solver/objectives.h"
#include "editor/convert/pictures/level_picture.h"

namespace apsis {
namespace {

/// As `Button "plate"`.
std::string title_of_thing(const Entity& entity) {
    return std::string(kind_label(entity)) + " " + label_for(entity);
}

Finding finding_of_trap(const CompiledLevel& compiled, const Trap& trap, std::size_t index) {
    Finding found{{Finding::Sort::trap, trap.entity, trap.reason, trap.place.rest}, trap.title, index};
    found.trail = trail_of(compiled, trap.replay);
    found.tick = found.trail.last_tick();
    found.area = Box::around(trap.place.rest, Trap::patch_size / 2);
    for (const TargetPlace& patch : trap.area) {
        if (patch.frame == trap.place.frame) found.area.add(Box::around(patch.rest, Trap::patch_size / 2));
    }
    if (trap.place.frame != no_frame) found.carrier = compiled.frame_tree.frames()[trap.place.frame].entity->id;
    return found;
}

Finding finding_of_skip(const CompiledLevel& compiled, const Skip& skip, const Entity& entity, std::size_t index) {
    const Finding::Sort sort = skip.is_required ? Finding::Sort::required_skip : Finding::Sort::skip;
    Finding found{{sort, skip.entity, skip.message, entity.position}, title_of_thing(entity), index};
    const TargetPlace skipped{entity.position, compiled.frame_tree.frame_of(entity)};
    double nearest = Box::endless;
    run_replay(compiled, skip.replay, std::nullopt, [&](const State& state) {
        found.trail.add(compiled, state);
        const double away = distance(state.player.body.centre, skipped.now(state.dynamic.frames));
        if (away >= nearest || state.won) return;
        nearest = away;
        found.tick = state.tick;
    });
    return found;
}

Finding finding_of_advice(const Advice& advice, std::size_t index) {
    const std::string entity = advice.changed.empty() ? "" : advice.changed.front();
    return {{Finding::Sort::advice, entity, advice.message, advice.position},
            advice.message,
            index,
            trail_of(advice.level, advice.replay)};
}

Finding finding_of_unreached(const Entity& entity, std::size_t index) {
    const std::string title = title_of_thing(entity);
    return {{Finding::Sort::unreached, entity.id, title + " was never touched.", entity.position}, title, index};
}

}  // namespace

std::vector<Finding> findings_of(const CompiledLevel& compiled, const Audit& audit) {
    const EntityList& entities = compiled.level.entities();
    std::vector<Finding> findings;
    findings.reserve(audit.traps.size() + audit.skips.size() + audit.advice.size() + audit.unreached.size());
    for (std::size_t i = 0; i < audit.traps.size(); ++i)
        findings.push_back(finding_of_trap(compiled, audit.traps[i], i));
    for (std::size_t i = 0; i < audit.skips.size(); ++i) {
        const Entity* entity = entities.find(audit.skips[i].entity);
        if (entity) findings.push_back(finding_of_skip(compiled, audit.skips[i], *entity, i));
    }
    for (std::size_t i = 0; i < audit.advice.size(); ++i) findings.push_back(finding_of_advice(audit.advice[i], i));
    // Far more than anyone goes through. The panel looks at each in every frame, and still counts them all.
    constexpr std::size_t most_unreached = 500;
    for (std::size_t i = 0; i < std::min(audit.unreached.size(), most_unreached); ++i) {
        const Entity* entity = entities.find(audit.unreached[i]);
        if (entity) findings.push_back(finding_of_unreached(*entity, i));
    }
    return findings;
}

}  // namespace apsis
