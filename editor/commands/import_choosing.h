#pragma once

#include "editor/state/editor_state.h"
#include "editor/state/importing.h"

/// What is done in the import dialog. None of it waits: a job brings the preview up to date. Each command does nothing
/// if the dialog has closed.
namespace apsis {

void send_into(Importing& importing, ImportInto into);

void change_import(EditorState& state, const std::function<void(ImportChoices&)>& change);
void change_import_view(EditorState& state, const std::function<void(ImportView&)>& change);
void choose_import_into(EditorState& state, ImportInto into);
void browse_for_import_folder(EditorState& state);

/// Shows the next level that has any of a row's things.
void show_import_row(EditorState& state, std::size_t row);

/// Takes the tuning that is on offer.
void take_import_tuning(EditorState& state);
void drop_import_tuning(EditorState& state);

}  // namespace apsis
