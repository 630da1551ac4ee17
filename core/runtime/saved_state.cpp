#include "core/runtime/saved_state.h"

#include "core/base/text.h"
#include "core/runtime/soundness.h"
#include "core/runtime/state_reader.h"
#include "core/runtime/state_writer.h"
#include "core/sim/actors/power_ups.h"
#include "core/sim/carry_over.h"
#include "core/sim/game/puppets.h"
#include "core/sim/step.h"

namespace apsis {
namespace {

constexpr std::string_view save_signature = "apsis-state\n";
constexpr std::uint64_t save_version = 1;
constexpr std::size_t word_bytes = sizeof(std::uint64_t);

std::uint64_t checksum_of(std::string_view bytes) {
    Hash hash;
    StateReader words(bytes);
    for (std::size_t left = bytes.size() / word_bytes; left > 0; --left) hash.add_word(words.take_word());
    hash.add_text(words.take_bytes(bytes.size() % word_bytes));
    hash.add_word(bytes.size());
    return hash.value();
}

/// What lies between the signature and the checksum.
std::string_view body_of(std::string_view bytes) {
    if (!bytes.starts_with(save_signature)) throw BadSave("These bytes are not a saved state.");
    if (bytes.size() < save_signature.size() + word_bytes) throw BadSave("The saved state is cut short.");
    const std::string_view summed = bytes.substr(0, bytes.size() - word_bytes);
    if (StateReader(bytes.substr(summed.size())).take_word() != checksum_of(summed))
        throw BadSave("The saved state is damaged, or cut short.");
    return summed.substr(save_signature.size());
}

std::string_view take_version_and_note(StateReader& reader) {
    if (reader.take_count() > save_version) throw BadSave("The state was saved by a later version of Apsis.");
    return reader.take_text();
}

void check_level_is_same(StateReader& reader, const CompiledLevel& begun_on, std::string_view level_hash) {
    const bool is_same_level = reader.take_text() == level_hash;
    const std::string_view name = reader.take_text();
    if (is_same_level) return;
    if (name == begun_on.level.settings().name)
        throw BadSave("The state was saved on another level of the same name, or on this one before it was edited.");
    throw BadSave("The state was saved on another level, " + in_quotes(name) + ".");
}

std::shared_ptr<const ChangedLevel> read_changed_level(StateReader& reader, const CompiledLevel& begun_on,
                                                       const State& present, const files::Reader& files) {
    LevelChanges changes;
    reader.take(changes);
    if (changes == changes_in(begun_on, present)) return present.changed;
    const auto changed = changed_by(begun_on, changes, files);
    if (!changed) throw BadSave("What the saved game had spawned cannot be made again. " + changed.error().message);
    return *changed;
}

void work_out_tunings(const CompiledLevel& compiled, State& state) {
    for (Puppet& puppet : state.puppets) puppet.tuning = puppet_tuning(compiled, puppet.own_tuning);
    grant_again(compiled, state);
}

SavedRun read_or_throw(const CompiledLevel& begun_on, std::string_view level_hash, std::string_view bytes,
                       const State& present, const files::Reader& files) {
    StateReader reader(body_of(bytes));
    take_version_and_note(reader);
    check_level_is_same(reader, begun_on, level_hash);
    const Hash hash(reader.take_word());
    const std::shared_ptr<const ChangedLevel> changed = read_changed_level(reader, begun_on, present, files);
    const CompiledLevel& compiled = changed ? changed->compiled : begun_on;

    State state = initial_state(compiled);
    reader.use_level(compiled.level);
    reader.take(state);
    state.changed = changed;
    if (!reader.is_at_end() || !is_sound(compiled, state)) throw BadSave();
    work_out_tunings(compiled, state);
    return {std::move(state), hash};
}

}  // namespace

std::string with_checksum(std::string bytes) {
    StateWriter writer{std::move(bytes)};
    writer.add_word(checksum_of(writer.bytes));
    return std::move(writer.bytes);
}

std::string write_saved_run(const CompiledLevel& begun_on, std::string_view level_hash, const State& state,
                            const Hash& hash, std::string_view note) {
    constexpr std::size_t usual_bytes = 8192;
    StateWriter writer;
    writer.bytes.reserve(usual_bytes);
    writer.bytes = save_signature;
    writer.add_count(save_version);
    writer.add(note);
    writer.add(level_hash);
    writer.add(begun_on.level.settings().name);
    writer.add_word(hash.value());
    writer.add(changes_in(begun_on, state));
    // An event may tell of what has been removed, which no id would find again.
    State saved = state;
    saved.events = events_on(level_in(begun_on, state).level, state.events);
    saved.news = events_on(level_in(begun_on, state).level, state.news);
    writer.add(saved);
    return with_checksum(std::move(writer.bytes));
}

Result<std::string> read_saved_note(std::string_view bytes) {
    try {
        StateReader reader(body_of(bytes));
        return std::string(take_version_and_note(reader));
    } catch (const BadSave& bad) {
        return fail(bad.what());
    }
}

Result<SavedRun> read_saved_run(const CompiledLevel& begun_on, std::string_view level_hash, std::string_view bytes,
                                const State& present, const files::Reader& reader) {
    try {
        return read_or_throw(begun_on, level_hash, bytes, present, reader);
    } catch (const BadSave& bad) {
        return fail(bad.what());
    }
}

}  // namespace apsis
