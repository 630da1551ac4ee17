#include "editor/workspace/play_commands.h"

#include "core/analysis/run.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/document/edits.h"
#include "editor/workspace/file_commands.h"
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
    if (workspace.play && !workspace.play->recording().inputs.empty())
        workspace.tab().last_run = workspace.play->recording();
    workspace.play.reset();
}

const Replay* latest_run(const Workspace& workspace) {
    if (workspace.play && !workspace.play->recording().inputs.empty()) return &workspace.play->recording();
    return workspace.tab().last_run ? &*workspace.tab().last_run : nullptr;
}

Result<> save_replay(Workspace& workspace, const std::string& path) {
    const World world(workspace.document().committed());
    const Replay replay = recorded(world, *latest_run(workspace));
    if (Result<> written = files::write(path, write_replay(replay)); !written) return written;
    const State end = run_replay(world, replay).state;
    const std::string saved = "Saved " + paths::file_name(path);
    if (end.won) {
        workspace.tell(saved + ", which wins in " + number_text(end.tick * tick_seconds, 2) +
                       (replay.start ? " s, starting away from the spawn" : " s"));
    } else {
        workspace.warn(saved + ". It does not reach the goal on the level as it is now.");
    }
    return {};
}

void browse_to_save_replay(Workspace& workspace) {
    if (!latest_run(workspace) || refuse_for_errors(workspace, "saving a replay")) return;
    browse(workspace,
           {"Save the run as a replay",
            "Save",
            FileBrowser::Purpose::save,
            {".replay.json"},
            "",
            file_stem(workspace.document()) + ".replay.json"},
           save_replay);
}

}  // namespace apsis
