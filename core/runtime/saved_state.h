#pragma once

#include "core/base/file_reader.h"
#include "core/base/hash.h"
#include "core/sim/compiled_level.h"

/// A run as bytes. docs/runtime/saving.md gives their layout.
namespace apsis {

/// A moment of a run, with the hash of all its ticks so far.
struct SavedRun {
    State state;
    Hash hash;
};

/// `level_hash` is that of the level on which the run began.
std::string write_saved_run(const CompiledLevel& begun_on, std::string_view level_hash, const State& state,
                            const Hash& hash, std::string_view note);

Result<std::string> read_saved_note(std::string_view bytes);

/// The bytes with their checksum after them, as a saved run ends.
std::string with_checksum(std::string bytes);

/// `present` is any state of a run on the same level. If the saved one has the same spawns, their level is shared, and
/// not made again.
Result<SavedRun> read_saved_run(const CompiledLevel& begun_on, std::string_view level_hash, std::string_view bytes,
                                const State& present, const files::Reader& reader);

}  // namespace apsis
