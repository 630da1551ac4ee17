#include "core/solver/objectives.h"

#include <fmt/core.h>

#include <algorithm>
#include "core/base/text.h"
#include "core/level/kind_fields.h"
#include "core/level/random_ids.h"

namespace apsis {

Objectives::Objectives(const CompiledLevel& compiled) {
    std::size_t goals_needing_pickups = 0;
    for (int index = 0; index < std::ssize(compiled.landmarks); ++index) {
        const Entity& entity = *compiled.landmarks[index].entity;
        if (entity.is<Pickup>()) pickups.push_back(index);
        if (entity.is<Pickup>() && entity.as<Pickup>()->grants) power_ups.push_back(index);
        if (entity.is<Goal>()) {
            goals.push_back(index);
            if (entity.as<Goal>()->needs_pickups) ++goals_needing_pickups;
        }
    }
    pickups_may_help = goals_needing_pickups > 0;
    pickups_are_needed = pickups_may_help && goals_needing_pickups == goals.size();
}

bool works(const Event& event) {
    switch (event.type) {
        case EventType::pressed:
        case EventType::collected:
        case EventType::killed:
        case EventType::checkpoint: return true;
        case EventType::bounced:
        case EventType::teleported: return event.prop == nullptr;
        default: return false;
    }
}

bool has_just_worked(const State& state, const Entity& entity) {
    return std::ranges::any_of(state.events,
                               [&](const Event& event) { return event.entity == &entity && works(event); });
}

const Grants& grants_at(const CompiledLevel& compiled, int landmark) {
    return *compiled.landmarks[landmark].entity->as<Pickup>()->grants;
}

std::string label_for(const Entity& entity) {
    if (!entity.name.empty()) return in_quotes(entity.name);
    if (!random_ids::could_be(entity.id)) return in_quotes(entity.id);
    return fmt::format("at {}, {}", number_text(entity.position.x, 0), number_text(entity.position.y, 0));
}

std::string noun_for(const Entity& entity) {
    const auto* pickup = entity.as<Pickup>();
    const std::string kind = pickup && pickup->grants ? "power-up" : lower_case(kind_label(entity));
    return kind + " " + label_for(entity);
}

std::string mention_of(const Entity& entity) {
    const std::string& name = entity.name.empty() ? entity.id : entity.name;
    return fmt::format("{} at {}, {}", in_quotes(name), number_text(entity.position.x, 0),
                       number_text(entity.position.y, 0));
}

}  // namespace apsis
