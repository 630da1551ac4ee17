#include "core/runtime/deeds.h"

#include <fmt/core.h>

namespace apsis {

void Doing::refuse_id() const {
    if (is_to_player()) throw Refusal("That cannot be done to the player. It needs an entity's id.");
    throw Refusal(fmt::format("No entity has the id {}.", in_quotes(command.id)));
}

const Entity& Doing::entity() const {
    const Entity* found = whole_level_in(begun_on, state).entities().find(command.id);
    if (!found) refuse_id();
    return *found;
}

const Entity& Doing::entity_in_play() const {
    const Entity& found = entity();
    if (state.changed && !compiled().level.entities().find(found.id)) refuse("is switched off");
    return found;
}

void Doing::refuse(std::string_view why) const {
    const std::string subject = command.id.empty() ? "The player" : "The entity " + in_quotes(command.id);
    throw Refusal(fmt::format("{} {}.", subject, why));
}

Vec2 Doing::position() const {
    if (!Box::around({}, limits::coordinate).contains(command.vector))
        throw Refusal("The position is over a million px from the origin.");
    return vector();
}

}  // namespace apsis
