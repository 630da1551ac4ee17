// What `apsis simulate LEVEL --replay FILE` prints, from the same libraries as the browser's player.
#include <emscripten/bind.h>

#include "core/analysis/run.h"
#include "core/analysis/trace.h"
#include "core/format/level_file.h"

namespace apsis {
namespace {

std::string simulate(const std::string& level_path, const std::string& replay_path) {
    const Result<LevelFile> file = load_level(level_path);
    if (!file) return file.error().message;
    const Result<Replay> replay = load_replay(replay_path);
    if (!replay) return replay.error().message;
    const CompiledLevel compiled(file->level);
    return summary_line(compiled, run_replay(compiled, *replay));
}

}  // namespace
}  // namespace apsis

EMSCRIPTEN_BINDINGS(simulator) {
    emscripten::function("simulate", &apsis::simulate);
}
