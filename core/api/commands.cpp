// The part of a Simulation by which a game acts on it.

#include "core/api/parts.h"

namespace apsis {
namespace {

GameCommand command_to(std::string_view id, Deed deed) {
    return {.deed = deed, .id = std::string(id)};
}

GameCommand with_vector(GameCommand command, Vec2 vector) {
    command.vector = vector;
    return command;
}

GameCommand with_flag(GameCommand command, std::optional<bool> on) {
    command.on = on;
    return command;
}

GameCommand with_fields(GameCommand command, std::string_view fields) {
    command.fields = fields;
    return command;
}

GameCommand command_for(std::string_view name, Deed deed) {
    return {.deed = deed, .name = std::string(name)};
}

Outcome outcome_of(const Result<Obeyed>& obeyed) {
    return obeyed ? Outcome{} : Outcome{obeyed.error().message};
}

Loaded<std::string> id_spawned(const Result<Obeyed>& obeyed) {
    if (!obeyed) return {.error = obeyed.error().message};
    return {obeyed->spawned};
}

}  // namespace

Outcome Simulation::set_position(std::string_view id, Vec2 position) {
    return outcome_of(parts_->obey(with_vector(command_to(id, Deed::set_position), position)));
}

Outcome Simulation::set_velocity(std::string_view id, Vec2 velocity) {
    return outcome_of(parts_->obey(with_vector(command_to(id, Deed::set_velocity), velocity)));
}

Outcome Simulation::push(std::string_view id, Vec2 impulse) {
    return outcome_of(parts_->obey(with_vector(command_to(id, Deed::push), impulse)));
}

Outcome Simulation::tune(std::string_view id, std::string_view fields) {
    return outcome_of(parts_->obey(with_fields(command_to(id, Deed::tune), fields)));
}

Outcome Simulation::set_health(std::string_view id, double left, double most) {
    return outcome_of(parts_->obey({.deed = Deed::set_health, .id = std::string(id), .amount = left, .most = most}));
}

Outcome Simulation::hurt(std::string_view id, double damage, Vec2 knock_back, double safe_seconds) {
    return outcome_of(parts_->obey(
        {.deed = Deed::hurt, .id = std::string(id), .vector = knock_back, .amount = damage, .seconds = safe_seconds}));
}

Outcome Simulation::kill(std::string_view id) {
    return outcome_of(parts_->obey(command_to(id, Deed::kill)));
}

Outcome Simulation::respawn(std::string_view id) {
    return outcome_of(parts_->obey(command_to(id, Deed::respawn)));
}

Outcome Simulation::set_signal(std::string_view id, std::optional<bool> on) {
    return outcome_of(parts_->obey(with_flag(command_to(id, Deed::set_signal), on)));
}

Outcome Simulation::set_on(std::string_view id, std::optional<bool> on) {
    return outcome_of(parts_->obey(with_flag(command_to(id, Deed::set_on), on)));
}

Loaded<std::string> Simulation::spawn(std::string_view kind, Vec2 position, std::string_view fields) {
    return id_spawned(parts_->obey(with_fields(with_vector(command_for(kind, Deed::spawn), position), fields)));
}

Loaded<std::string> Simulation::spawn_type(std::string_view type, Vec2 position, std::string_view fields) {
    return id_spawned(parts_->obey(with_fields(with_vector(command_for(type, Deed::spawn_type), position), fields)));
}

Loaded<std::string> Simulation::spawn_prefab(std::string_view name, Vec2 position, std::string_view fields) {
    return id_spawned(parts_->obey(with_fields(with_vector(command_for(name, Deed::spawn_prefab), position), fields)));
}

Outcome Simulation::remove(std::string_view id) {
    return outcome_of(parts_->obey(command_to(id, Deed::remove)));
}

Outcome Simulation::take_over(std::string_view id, bool is_taken) {
    return outcome_of(parts_->obey(with_flag(command_to(id, Deed::take_over), is_taken)));
}

Outcome Simulation::take_over_kind(std::string_view kind, bool is_taken) {
    return outcome_of(parts_->obey(with_flag(command_for(kind, Deed::take_over_kind), is_taken)));
}

Outcome Simulation::take_over_type(std::string_view type, bool is_taken) {
    return outcome_of(parts_->obey(with_flag(command_for(type, Deed::take_over_type), is_taken)));
}

Outcome Simulation::collect(std::string_view pickup) {
    return outcome_of(parts_->obey(command_to(pickup, Deed::collect)));
}

Outcome Simulation::win(std::string_view goal) {
    return outcome_of(parts_->obey(command_to(goal, Deed::win)));
}

Outcome Simulation::add_walker(std::string_view marker, std::string_view tuning, bool works_switches) {
    return outcome_of(
        parts_->obey(with_flag(with_fields(command_to(marker, Deed::add_walker), tuning), works_switches)));
}

Outcome Simulation::steer(std::string_view walker, Input input) {
    const std::array numbers{input.move, input.climb, input.aim};
    if (!std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); }))
        return {"A number of the input is not finite."};
    GameCommand& command = parts_->steering;
    command.id = walker;
    command.input = as_played(input);
    return outcome_of(parts_->obey(command));
}

}  // namespace apsis
