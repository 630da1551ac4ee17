#include "editor/commands/replay_commands.h"

#include "core/analysis/run.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/commands/cache_commands.h"
#include "editor/commands/check_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/playback_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/save_commands.h"

namespace apsis {
namespace {

constexpr const char* saving_replay = "Saving the replay";
constexpr const char* replay_not_saved = "Could not save the replay";

/// A run, played again on the level as it is now.
struct Rerun {
    Replay replay;
    std::optional<int> won_at;
};

Rerun rerun(const Level& level, const Replay& replay) {
    const CompiledLevel compiled(level);
    const State end = run_replay(compiled, replay).state;
    return {recorded(compiled, replay), end.won ? std::optional(end.tick) : std::nullopt};
}

void say_replay_is_saved(EditorState& state, const Rerun& run, const std::string& path) {
    std::string text = "Saved " + paths::file_name(path);
    if (!run.won_at) return warn(state.notice, text + ". It does not reach the goal on the level as it is now.");
    text += ", which wins in " + number_text(*run.won_at * tick_seconds, 2) + " s";
    if (run.replay.start) text += ", starting away from the spawn";
    if (state.tab().unsaved()) text += ". The level's own changes are not saved yet.";
    tell(state.notice, text);
}

Result<Command> write_rerun(const Rerun& run, const std::string& path) {
    const Result<> written = files::write_keeping_previous(path, write_replay(run.replay));
    if (!written) return fail(written.error());
    return [run, path](EditorState& state) { say_replay_is_saved(state, run, path); };
}

Result<> save_replay(EditorState& state, const std::string& path) {
    const auto work = [path, level = state.document().committed(), replay = *state.latest_replay()](
                          const WorkProgress&) { return write_rerun(rerun(level, replay), path); };
    state.effects.emplace_back(Task{.doing = saving_replay, .writes = true, .work = work});
    return {};
}

void keep_beside_level_if_meant(EditorState& state, const Rerun& run) {
    const Task task{.doing = saving_replay,
                    .writes = true,
                    .work = [run, path = replay_path_of(state.document().path())](
                                const WorkProgress&) { return write_rerun(run, path); },
                    .failed = showing_error(replay_not_saved)};
    const Command write = [task](EditorState& later) { later.effects.emplace_back(task); };
    if (run.won_at) return write(state);
    ask(state.dialogs,
        {"Save a run that does not win?",
         "The level's replay is meant to show that it can be beaten. One that does not win is listed as a problem.",
         {{"Save it", Answer::Role::other, write}, {"Cancel", Answer::Role::cancel}}});
}

}  // namespace

void browse_to_save_replay(EditorState& state) {
    if (!state.latest_replay()) return;
    if (!require_no_errors(state, "saving a replay")) return;
    browse(state,
           {.title = "Save the run as a replay",
            .verb = "Save",
            .purpose = FileRequest::Purpose::save,
            .endings = {paths::replay_ending},
            .name = file_stem(state.document()) + paths::replay_ending},
           save_replay);
}

void save_as_own_replay(EditorState& state) {
    if (!state.latest_replay()) return;
    if (!require_no_errors(state, "saving a replay")) return;
    if (state.document().path().empty()) return save_as(state, save_as_own_replay);
    const auto work = [level = state.document().committed(),
                       replay = *state.latest_replay()](const WorkProgress&) -> Result<Command> {
        return [run = rerun(level, replay)](EditorState& later) { keep_beside_level_if_meant(later, run); };
    };
    state.effects.emplace_back(Task{.doing = saving_replay, .work = work, .failed = showing_error(replay_not_saved)});
}

void show_replay(EditorState& state, std::string title, Replay replay) {
    return_to_editing(state);
    state.tab().kept_run = playback_of(std::move(title), std::move(replay));
    state.screen.bottom_panel = BottomPanel::timeline;
}

Result<> open_replay(EditorState& state, const std::string& path) {
    Result<Replay> replay = load_replay(path);
    if (!replay) return fail(replay.error());
    if (replay->ticks() > Replay::an_hour)
        return fail(path + ": it is longer than the hour that the Timeline can show.");
    show_replay(state, paths::file_name(path), std::move(*replay));
    return {};
}

void browse_to_open_replay(EditorState& state) {
    browse(state, {.title = "Load a replay into the Timeline", .verb = "Load", .endings = {paths::replay_ending}},
           open_replay);
}

void open_own_replay(EditorState& state) {
    look_beside(state.tab());
    const Result<> opened = open_replay(state, state.tab().beside.replay);
    if (!opened) show_error(state.dialogs, "Could not load the replay", opened.error());
}

}  // namespace apsis
