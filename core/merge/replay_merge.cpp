#include "core/merge/replay_merge.h"

#include "core/analysis/replay.h"
#include "core/merge/json_merge.h"

namespace apsis {
namespace {

template <class T>
T merge_member(const Three<Replay>& replays, T Replay::*member, const char* key, Merging& merging) {
    const Three<T> values = replays.map([&](const Replay& replay) { return replay.*member; });
    if (const T* agreed = values.agreed()) return *agreed;
    merging.conflicts.push_back(std::string("Both sides changed \"") + key + "\".");
    return values.of(merging.winner);
}

}  // namespace

std::string merge_replays(const Versions& texts, Merging& merging) {
    const Three<Replay> replays =
        texts.map([](const std::string& text) { return read_replay(text, "").value_or(Replay{}); });
    // A Replay does not hold the fields that its reader does not know, so only a whole text keeps them.
    const bool has_unknown_fields = !replays.ours.warnings.empty() || !replays.theirs.warnings.empty();
    if (has_unknown_fields) return settle_conflict(whole_file(), texts, merging);

    const Replay run{.inputs = merge_member(replays, &Replay::inputs, "inputs", merging),
                     .start = merge_member(replays, &Replay::start, "start", merging),
                     .commands = merge_member(replays, &Replay::commands, "commands", merging)};
    for (const Side side : {merging.winner, Side::ours, Side::theirs}) {
        const Replay& recorded = replays.of(side);
        if (recorded.inputs == run.inputs && recorded.start == run.start && recorded.commands == run.commands)
            return texts.of(side);
    }
    return write_replay(run);
}

}  // namespace apsis
