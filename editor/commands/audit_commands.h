#pragma once

#include "editor/state/editor_state.h"

/// What can be done with the findings of the shown level's audit.
namespace apsis {

/// A finding as the Audit panel lists it. It lasts as long as the state's findings stay the same.
struct ListedFinding {
    const Finding* finding = nullptr;
    /// It is from before an edit, and is being checked again. It can be marked as meant, and nothing else.
    bool is_stale = false;
};

/// Those of the level as it is, and then, until its audit is done, the earlier ones that have yet to be checked.
std::vector<ListedFinding> listed_findings(const EditorState& state);
/// The one that the user has chosen, or else the first.
std::optional<ListedFinding> chosen_finding(const EditorState& state);
/// The chosen advice, while the Audit panel shows it as a ghost; or null.
const Finding* previewed_advice(const EditorState& state);

/// Opens the Audit panel, and turns the audit on.
void show_audit(EditorState& state);
/// Chooses it, brings its place into view, and plays its replay.
void show_finding(EditorState& state, const Finding::Key& key);
/// Starts play in the state that shows it.
void play_from_finding(EditorState& state, const Finding::Key& key);

/// Marks what it is about, as one step of history. A trap that is only a place gets a marker over it.
void mark_as_meant(EditorState& state, const Finding::Key& key, Intent intent);
/// As one step of history. A change to a shared tuning becomes the level's own override, so that no other level
/// changes.
void apply_advice(EditorState& state, const Finding::Key& key);

bool overrides_shared_tuning(const Level& level, const Advice& advice);

}  // namespace apsis
