#pragma once

#include "core/analysis/jump_fitting.h"
#include "core/analysis/tuning_groups.h"
#include "editor/commands/edit_commands.h"
#include "editor/state/command.h"
#include "editor/state/tab.h"

/// Each of the commands that change the tuning is one step of history.
namespace apsis {

Result<> set_jump_figure(const Editing& editing, JumpFigure figure, const std::function<double(double old)>& change);

/// The other modes are given the present height and time to the top. The curve comes back as it was left.
void set_jump_mode(const Editing& editing, JumpMode mode);

/// A new mode goes through `set_jump_mode`.
void set_tuning_field(const Editing& editing, const TuningField& field, const Revise& revise);
/// Says so if that switches it off, since its settings go with it.
void switch_move(EditorState& state, const OptionalMove& move, bool on);
/// Brings the Jump panel's row for a field's key, or its group of that name, into view.
void show_setting(EditorState& state, std::string_view key_or_group);

/// Switches between A and B. The first switch makes B a copy of A.
void switch_tuning(const Editing& editing, Comparison& comparison);
/// Keeps the comparison in step with the level, through undo too.
void follow_comparison(EditorState& state);

/// Takes where each pinned arc lands now as where it should.
void accept_landings(const Editing& editing);
/// The same for those that have never landed, once an edit has made them.
void follow_pins(const Editing& editing);

}  // namespace apsis
