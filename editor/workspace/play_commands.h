#pragma once

#include "editor/workspace/workspace.h"

namespace apsis {

/// Starts at the spawn, or at `from`. A level with errors is refused.
void start_play(Workspace& workspace, std::optional<Vec2> from = std::nullopt);
void stop_play(Workspace& workspace);

/// The run under way, or else the last one. Null if there has been none.
const Replay* latest_run(const Workspace& workspace);

/// Records the latest run's inputs against the level as it is now, and says whether they win there.
Result<> save_replay(Workspace& workspace, const std::string& path);
void browse_to_save_replay(Workspace& workspace);

}  // namespace apsis
