#pragma once

#include "core/base/file_reader.h"
#include "core/runtime/game_command.h"
#include "core/sim/compiled_level.h"

namespace apsis {

/// Does what a game commands, between two ticks of a run that began on that level. If it cannot, it says why and
/// changes nothing. The reader is for prefabs.
Result<Obeyed> obey(const CompiledLevel& begun_on, State& state, const GameCommand& command,
                    const files::Reader& reader = files::read_named);

/// Does those of some commands, in order of tick, that come at the state's tick. It passes over any that it cannot do,
/// and says why of the first.
Result<> obey_those_due(const CompiledLevel& begun_on, State& state, std::span<const TimedCommand> commands,
                        const files::Reader& reader = files::read_named);

std::span<const TimedCommand> commands_at(std::span<const TimedCommand> commands, int tick);

}  // namespace apsis
