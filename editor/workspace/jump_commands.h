#pragma once

#include "core/analysis/jump_fitting.h"
#include "editor/workspace/workspace.h"

/// Each of the commands that change the tuning is one step of history.
namespace apsis {

void set_jump_figure(Workspace& workspace, JumpFigure figure, const std::function<double(double old)>& change);

/// The other modes are given the present height and time to the top. The curve comes back as it was left.
void set_jump_mode(Workspace& workspace, JumpMode mode);

/// The built-in presets, and then the user's, which are player files in their own folder.
std::vector<JumpPreset> all_presets(const Workspace& workspace);
void apply_preset(Workspace& workspace, const JumpPreset& preset);
void save_preset(Workspace& workspace, const std::string& name);
void remove_preset(Workspace& workspace, const std::string& name);

/// Switches between A and B. The first switch makes B a copy of A.
void switch_tuning(Workspace& workspace);
/// Keeps the comparison in step with the level, through undo too.
void follow_comparison(Workspace& workspace);

/// Takes where each pinned arc lands now as where it should.
void accept_landings(Workspace& workspace);
/// The same for those that have never landed, once an edit has made them.
void follow_pins(Workspace& workspace);

}  // namespace apsis
