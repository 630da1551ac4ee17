#pragma once

#include "editor/convert/bundle.h"
#include "editor/state/editor_state.h"

/// Each exports the level as its tab shows it, saved or not.
namespace apsis {

void browse_to_export_level_by(EditorState& state, FileRequest request, const LevelsExporter& exporter);
/// A level with unsaved changes is exported as its tab has it, and any other as its file is now.
void browse_to_export_world_by(EditorState& state, FileRequest request, const LevelsExporter& exporter);

/// As bundles.
void browse_to_export(EditorState& state);
void browse_to_export_world(EditorState& state);

void browse_to_export_tiled(EditorState& state);
void browse_to_export_curve(EditorState& state);

/// Opens the dialog that sets what a picture shows.
void ask_about_picture(EditorState& state);
/// The solver's route, or else the last run's; null if there is neither.
const Trail* route_to_picture(const EditorState& state);
void browse_to_export_picture(EditorState& state, bool as_svg);

}  // namespace apsis
