#include "core/runtime/obey.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/runtime/deeds.h"

namespace apsis {
namespace {

using Doer = Obeyed (*)(const Doing&);

Doer doer_of(Deed deed) {
    switch (deed) {
        case Deed::set_position: return deeds::set_position;
        case Deed::set_velocity: return deeds::set_velocity;
        case Deed::push: return deeds::push;
        case Deed::tune: return deeds::tune;
        case Deed::set_health: return deeds::set_health;
        case Deed::hurt: return deeds::hurt;
        case Deed::kill: return deeds::kill;
        case Deed::respawn: return deeds::respawn;
        case Deed::set_signal: return deeds::set_signal;
        case Deed::set_on: return deeds::set_on;
        case Deed::spawn: return deeds::spawn;
        case Deed::spawn_type: return deeds::spawn_type;
        case Deed::spawn_prefab: return deeds::spawn_prefab;
        case Deed::remove: return deeds::remove;
        case Deed::take_over: return deeds::take_over;
        case Deed::take_over_kind: return deeds::take_over_kind;
        case Deed::take_over_type: return deeds::take_over_type;
        case Deed::collect: return deeds::collect;
        case Deed::win: return deeds::win;
        case Deed::add_walker: return deeds::add_walker;
        case Deed::steer: break;
    }
    return deeds::steer;
}

bool has_finite_numbers(const GameCommand& command) {
    const std::array numbers{command.vector.x, command.vector.y, command.amount, command.most, command.seconds};
    return std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); });
}

}  // namespace

Result<Obeyed> obey(const CompiledLevel& begun_on, State& state, const GameCommand& command,
                    const files::Reader& reader) {
    if (!has_finite_numbers(command)) return fail("A number is not finite.");
    // A deed may cause events as a tick does. They wait for the next tick, and leave the last one's alone.
    const std::ptrdiff_t events_of_tick = std::ssize(state.events);
    try {
        Obeyed obeyed = doer_of(command.deed)({begun_on, state, command, reader});
        state.news.insert(state.news.end(), state.events.begin() + events_of_tick, state.events.end());
        state.events.resize(events_of_tick);
        return obeyed;
    } catch (const Refusal& refusal) {
        return fail(refusal.what());
    }
}

std::span<const TimedCommand> commands_at(std::span<const TimedCommand> commands, int tick) {
    return std::ranges::equal_range(commands, tick, {}, &TimedCommand::tick);
}

Result<> obey_those_due(const CompiledLevel& begun_on, State& state, std::span<const TimedCommand> commands,
                        const files::Reader& reader) {
    Result<> first_refusal;
    for (const TimedCommand& timed : commands_at(commands, state.tick)) {
        const Result<Obeyed> obeyed = obey(begun_on, state, timed.command, reader);
        if (obeyed || !first_refusal) continue;
        first_refusal = fail(fmt::format("The command {} at tick {} was refused. {}",
                                         in_quotes(deed_names[static_cast<std::size_t>(timed.command.deed)]),
                                         timed.tick, obeyed.error().message));
    }
    return first_refusal;
}

}  // namespace apsis
