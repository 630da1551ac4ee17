#include "core/api/parts.h"

#include "core/level/geometry.h"
#include "core/level/level_bounds.h"
#include "core/level/links.h"
#include "core/level/typing.h"
#include "core/runtime/level_changes.h"

namespace apsis {
namespace {

/// Whether it takes a body somewhere at once, so that nothing is to be drawn on the way there.
bool is_a_leap(Deed deed) {
    return deed == Deed::set_position || deed == Deed::respawn;
}

/// A game may give one of these to each of its creatures in every tick, with a question in between.
bool leaves_all_in_place(Deed deed) {
    return deed == Deed::steer || deed == Deed::set_velocity || deed == Deed::push;
}

}  // namespace

LoadedLevel::LoadedLevel(const Level& level, std::shared_ptr<const LevelFiles> read_from)
    : compiled(with_absolute_paths(level)),
      entities(compiled.level.entities().of(any_kind)),
      extent(shown_bounds(level)),
      types(types_within(level)),
      files(std::move(read_from)),
      reader(files->source.reader()) {}

const std::string& LoadedLevel::hash() const {
    std::call_once(is_hashed_, [&] { hash_ = level_hash(compiled.level); });
    return hash_;
}

Simulation::Parts::Parts(std::shared_ptr<const LoadedLevel> loaded)
    : level(std::move(loaded)),
      state(initial_state(level->compiled)),
      creature(state.player.body.up),
      cues(compiled(), state, Cues::Memory::latest),
      lookout(compiled(), state),
      files(level->files),
      before_(state) {
    add_to_hash(hash, state);
    tape.rewind(compiled(), state, std::nullopt);
}

void Simulation::Parts::step(const Input& input) {
    if (state.won) return lookout.forget_events();
    before_ = state;
    make_room();
    apsis::step(compiled(), state, input, &spares_);
    has_moved_ = true;
    add_to_hash(hash, state);
    tape.add(input, compiled(), state);
    creature.follow_tick(compiled(), state);
    cues.add(compiled(), state);
    lookout.watch(compiled(), before_, state);
}

void Simulation::Parts::make_room() {
    if (!std::exchange(has_spares, true)) spares_.stock(compiled(), state);
    make_room_in(compiled(), state);
    make_room_in(compiled(), before_);
    cues.make_room();
    lookout.make_room(state);
}

Result<Obeyed> Simulation::Parts::obey(const GameCommand& command) {
    const std::shared_ptr<const ChangedLevel> level_before = state.changed;
    const std::shared_ptr<const Orders> orders_before = state.dynamic.orders;
    const int deaths_before = state.deaths;
    Result<Obeyed> obeyed = apsis::obey(level->compiled, state, command, level->reader);
    if (!obeyed || !obeyed->has_changed) return obeyed;
    tape.add(state.tick, command);
    if (state.dynamic.orders != orders_before || command.deed == Deed::add_walker) has_spares = false;
    has_moved_ = has_moved_ || !leaves_all_in_place(command.deed);
    if (is_a_leap(command.deed) || state.deaths != deaths_before) before_ = state;
    if (state.changed == level_before) return obeyed;
    cues.resume(compiled(), state);
    notice_other_level();
    return obeyed;
}

void Simulation::Parts::restart(std::optional<Vec2> from) {
    leap_to(initial_state(level->compiled, from));
    hash = {};
    add_to_hash(hash, state);
    tape.rewind(compiled(), state, from);
}

void Simulation::Parts::leap_to(State other) {
    const bool is_in_other_level = other.changed != state.changed;
    state = std::move(other);
    has_spares = false;
    if (is_in_other_level) notice_other_level();
    has_moved_ = true;
    before_ = state;
    creature = Creature(state.player.body.up);
    cues = Cues(compiled(), state, Cues::Memory::latest);
    lookout.resume(compiled(), state);
}

Result<> Simulation::Parts::take_level(std::shared_ptr<const LoadedLevel> edited) {
    Result<State> carried = reloaded(level->compiled, state, edited->compiled, edited->reader);
    if (!carried) return fail(carried.error());
    state = std::move(*carried);
    before_ = state;
    level = std::move(edited);
    files = level->files;
    forms_.reset();
    notice_other_level();
    cues.resume(compiled(), state);
    lookout.resume(compiled(), state);
    tape.cut("The level has been reloaded in the course of the run, so no replay leads to it.");
    cached_stage.reset();
    return {};
}

void Simulation::Parts::notice_other_level() {
    lookout.notice_change();
    has_other_forms_ = true;
    has_spares = false;
    ++revision;
    const std::shared_ptr<const LevelFiles> earlier = files;
    files = with_files_of_prefabs(earlier, compiled().level);
    // A stage knows only the pictures that it was made with.
    if (files->pictures.size() != earlier->pictures.size()) cached_stage.reset();
}

RunView Simulation::Parts::view() const {
    if (before_.changed != state.changed) bring_along(level->compiled, before_, state.changed);
    return {compiled(), before_, state, creature, false, &cues};
}

const Stage& Simulation::Parts::stage() const {
    const bool is_up_to_date = cached_stage && staged_ == state.changed;
    if (!cached_stage) cached_stage = std::make_shared<Stage>(pictures_among(files));
    if (!is_up_to_date) cached_stage->show(compiled().level);
    staged_ = state.changed;
    return *cached_stage;
}

std::shared_ptr<const Stage> Simulation::Parts::shared_stage() const {
    stage();
    return cached_stage;
}

}  // namespace apsis
