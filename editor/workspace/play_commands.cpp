#include "editor/workspace/play_commands.h"

#include "core/analysis/run.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/document/edits.h"
#include "editor/workspace/errands.h"
#include "editor/workspace/file_commands.h"
#include "editor/workspace/tab_commands.h"
#include "editor/workspace/workshop.h"

namespace apsis {

void start_play(Workspace& workspace, std::optional<Vec2> from) {
    workspace.canvas.cancel(workspace.editing());
    if (refuse_for_errors(workspace, "playing")) return;
    close_workshop(workspace);
    Camera view = workspace.view();
    stop_play(workspace);
    if (from) from = tidy(*from);
    view.zoom = workspace.ui_scale;
    workspace.play.emplace(workspace.document().committed(), from, view);
    if (workspace.bottom_panel == BottomPanel::sprites) workspace.bottom_panel = BottomPanel::jump;
}

void stop_play(Workspace& workspace) {
    std::optional<Play>& run = workspace.run();
    if (run && !run->recording().inputs.empty())
        workspace.tab().review = std::make_unique<Review>("The last run", run->recording(), run->trail());
    run.reset();
}

void hold_play(Workspace& workspace) {
    Camera& camera = workspace.camera();
    camera.centre = workspace.play->camera.centre;
    camera.zoom = workspace.play->camera.zoom;
    workspace.tab().held = std::exchange(workspace.play, std::nullopt);
}

void toggle_pause(Workspace& workspace) {
    if (workspace.play) {
        workspace.play->paused = !workspace.play->paused;
        return;
    }
    return_to_editing(workspace);
    if (refuse_for_errors(workspace, "playing on")) return;
    workspace.play = std::exchange(workspace.tab().held, std::nullopt);
    workspace.play->carry_over(workspace.document().committed());
    workspace.play->camera = workspace.camera();
    workspace.play->paused = false;
}

void play_from_playhead(Workspace& workspace) {
    const Replay replay = workspace.tab().review->replay();
    const int tick = workspace.tab().review->tick();
    start_play(workspace, replay.start);
    if (workspace.play) workspace.play->follow(replay, tick);
}

const Play* live_run(const Workspace& workspace) {
    const std::optional<Play>& run = workspace.play ? workspace.play : workspace.tab().held;
    return run ? &*run : nullptr;
}

void seek_to(Workspace& workspace, int tick) {
    if (std::optional<Play>& run = workspace.run()) {
        run->paused = true;
        run->seek(tick);
    } else if (workspace.tab().review) {
        workspace.tab().review->seek(tick);
        workspace.bottom_panel = BottomPanel::timeline;
    }
}

int present_tick(const Workspace& workspace) {
    if (const Play* run = live_run(workspace)) return run->state().tick;
    return workspace.tab().review ? workspace.tab().review->tick() : 0;
}

const Trail* present_trail(const Workspace& workspace) {
    if (const Play* run = live_run(workspace)) return &run->trail();
    const Review* review = workspace.tab().review.get();
    return review ? &review->trail() : nullptr;
}

const Replay* latest_run(const Workspace& workspace) {
    if (const Play* run = live_run(workspace); run && !run->recording().inputs.empty()) return &run->recording();
    return workspace.tab().review ? &workspace.tab().review->replay() : nullptr;
}

namespace {

/// The latest run, played again on the level as it is now.
struct Rerun {
    Replay replay;
    std::optional<int> won_at;
};

/// `use` is given it, in an errand.
Result<> rerun(Workspace& workspace, bool writes, const std::function<Result<Then>(const Rerun&)>& use) {
    return run_errand(workspace, "Saving the replay", writes,
                      [use, level = workspace.document().committed(), run = *latest_run(workspace)] {
                          const CompiledLevel compiled(level);
                          const State end = run_replay(compiled, run).state;
                          return use({recorded(compiled, run), end.won ? std::optional(end.tick) : std::nullopt});
                      });
}

Result<Then> write_rerun(const Rerun& run, const std::string& path) {
    return files::write_keeping_previous(path, write_replay(run.replay)).map([&]() -> Then {
        return [run, saved = "Saved " + paths::file_name(path)](Workspace& w) {
            if (!run.won_at) return w.warn(saved + ". It does not reach the goal on the level as it is now.");
            w.tell(saved + ", which wins in " + number_text(*run.won_at * tick_seconds, 2) +
                   (run.replay.start ? " s, starting away from the spawn" : " s") +
                   (w.document().unsaved() ? ". The level's own changes are not saved yet." : ""));
        };
    });
}

void write_if_meant(Workspace& workspace, const Rerun& run) {
    const Then write = [run](Workspace& w) {
        const Result<Then> saved = write_rerun(run, replay_path_of(w.document().path()));
        saved ? (*saved)(w) : show_error(w, "Could not save the replay", saved.error());
    };
    if (run.won_at) return write(workspace);
    workspace.prompts.emplace_back(Question{
        "Save a run that does not win?",
        "The level's replay is meant to show that it can be beaten. One that does not win is listed as a problem.",
        {{"Save it", Answer::Role::other, write}, {"Cancel", Answer::Role::cancel}}});
}

}  // namespace

Result<> save_replay(Workspace& workspace, const std::string& path) {
    return rerun(workspace, true, [path](const Rerun& run) { return write_rerun(run, path); });
}

void browse_to_save_replay(Workspace& workspace) {
    if (!latest_run(workspace) || refuse_for_errors(workspace, "saving a replay")) return;
    browse(workspace,
           {"Save the run as a replay",
            "Save",
            FileBrowser::Purpose::save,
            {paths::replay_ending},
            "",
            file_stem(workspace.document()) + paths::replay_ending},
           save_replay);
}

void save_as_own_replay(Workspace& workspace) {
    if (!latest_run(workspace) || refuse_for_errors(workspace, "saving a replay")) return;
    if (workspace.document().path().empty()) return save_as(workspace, save_as_own_replay);
    const Result<> done = rerun(
        workspace, false, [](const Rerun& run) -> Then { return [run](Workspace& w) { write_if_meant(w, run); }; });
    if (!done) show_error(workspace, "Could not save the replay", done.error());
}

void review_replay(Workspace& workspace, std::string title, Replay replay) {
    return_to_editing(workspace);
    workspace.tab().held.reset();
    workspace.tab().review = std::make_unique<Review>(std::move(title), std::move(replay));
    workspace.bottom_panel = BottomPanel::timeline;
}

Result<> open_replay(Workspace& workspace, const std::string& path) {
    Result<Replay> replay = load_replay(path);
    if (!replay) return fail(replay.error());
    if (replay->ticks() > Replay::an_hour)
        return fail(path + ": it is longer than the hour that the Timeline can show.");
    review_replay(workspace, paths::file_name(path), std::move(*replay));
    return {};
}

void browse_to_open_replay(Workspace& workspace) {
    browse(workspace, {"Load a replay into the Timeline", "Load", FileBrowser::Purpose::open, {paths::replay_ending}},
           open_replay);
}

std::string own_replay_path(const Workspace& workspace) {
    const std::string& level =
        workspace.document().path().empty() ? workspace.tab().sample : workspace.document().path();
    return !level.empty() && files::is_file(replay_path_of(level)) ? replay_path_of(level) : "";
}

void open_own_replay(Workspace& workspace) {
    if (const Result<> opened = open_replay(workspace, own_replay_path(workspace)); !opened)
        show_error(workspace, "Could not load the replay", opened.error());
}

}  // namespace apsis
