#pragma once

#include "editor/state/editor_state.h"

/// Which level each returned attempt is for.
namespace apsis {

/// As a TestedLevel's. A copy of a sample goes by the sample's file.
std::string level_key(const Tab& tab);

/// The attempts need sorting again only when this changes.
struct LevelsAtHand {
    Names tabs;  ///< Each one's key and name.
    std::string world;
    std::vector<ListedLevel> listed;
    int listing_version = 0;

    bool operator==(const LevelsAtHand&) const = default;
};

LevelsAtHand levels_at_hand(const EditorState& state);

/// Shares the attempts out among the levels of the tabs, the world and the project. There must be some.
void sort_playtests(EditorState& state);
/// If some attempts have found no level, the files of the levels that may be theirs under another name.
Names levels_to_hash(const EditorState& state);
/// Whether any attempt is for a level of the open project.
bool has_playtests_of_project(const EditorState& state);

/// Each brings one part of the playtests up to date, and is cheap while nothing changes.
void find_shown_playtests(EditorState& state);
void list_playtests(Playtests& playtests);

}  // namespace apsis
