#pragma once

#include <stdexcept>

#include "core/base/file_reader.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/level/types.h"
#include "core/runtime/game_command.h"
#include "core/sim/game/changed_level.h"

/// A function for each deed. Each makes all its checks before it changes anything.
namespace apsis {

/// Unwinds a deed that cannot be done. It never leaves `obey`.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <class Value>
Value value_or_refuse(Result<Value> result) {
    if (!result) throw Refusal(result.error().message);
    return std::move(*result);
}

/// A command that is being obeyed.
struct Doing {
    const CompiledLevel& begun_on;
    State& state;
    const GameCommand& command;
    const files::Reader& reader;

    const CompiledLevel& compiled() const { return level_in(begun_on, state); }
    bool is_to_player() const { return command.id.empty(); }
    /// The one that the command names.
    const Entity& entity() const;
    /// The same, if it is not shelved.
    const Entity& entity_in_play() const;
    /// The command's. Adding zero turns -0 into the 0 that a replay would give back.
    Vec2 vector() const { return command.vector + Vec2{0.0, 0.0}; }
    /// The same, if it is within the limit on coordinates.
    Vec2 position() const;
    /// For an id that names no entity.
    [[noreturn]] void refuse_id() const;
    /// `why` goes on from the name of what the command is done to: "is not a goal".
    [[noreturn]] void refuse(std::string_view why) const;
};

namespace deeds {

// moving_deeds.cpp
Obeyed set_position(const Doing& doing);
Obeyed set_velocity(const Doing& doing);
Obeyed push(const Doing& doing);

// life_deeds.cpp
Obeyed set_health(const Doing& doing);
Obeyed hurt(const Doing& doing);
Obeyed kill(const Doing& doing);
Obeyed respawn(const Doing& doing);
Obeyed collect(const Doing& doing);
Obeyed win(const Doing& doing);

// walker_deeds.cpp
Obeyed tune(const Doing& doing);
Obeyed add_walker(const Doing& doing);
Obeyed steer(const Doing& doing);

// order_deeds.cpp
Obeyed set_signal(const Doing& doing);
Obeyed set_on(const Doing& doing);
Obeyed take_over(const Doing& doing);
Obeyed take_over_kind(const Doing& doing);
Obeyed take_over_type(const Doing& doing);

// spawning_deeds.cpp
Obeyed spawn(const Doing& doing);
Obeyed spawn_type(const Doing& doing);
Obeyed spawn_prefab(const Doing& doing);
Obeyed remove(const Doing& doing);

}  // namespace deeds

/// The level's type with the command's name.
const EntityType& type_meant(const Doing& doing);
/// Of all that would leave the level with what the command names. It refuses if the spawn is among them.
Names ids_that_would_go(const Doing& doing);

}  // namespace apsis
