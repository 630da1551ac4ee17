#pragma once

#include "editor/commands/playtest_levels.h"
#include "editor/state/editor_state.h"

namespace apsis {

/// Keeps the parts of the state in step with one another, so that no command need think of them all.
class Upkeep {
public:
    /// It is cheap while nothing changes.
    void follow(EditorState& state);

private:
    void drop_untouchable_from_selection(EditorState& state);
    void drop_stale_curve_keys(EditorState& state);
    void follow_project(EditorState& state);
    void follow_playtests(EditorState& state);
    void lend_art_to_prefab(Document& document);

    /// The last selection that held nothing hidden or locked, and under which layers and version.
    std::tuple<Selection, LayerView, std::string, int> vetted_;
    Selection last_selection_;
    std::string shown_path_;                         ///< Of the level whose project was last looked for.
    Settings lender_;                                ///< The art and the folder of the last level that was shown.
    std::optional<SharedValue<LevelArt>> lent_art_;  ///< Its art, once a prefab has needed that.
    LevelsAtHand sorted_among_;                      ///< When the playtests were last sorted.
};

/// Lets some real time pass: for play, the Timeline, a platform's preview and the notice.
void pass_time(EditorState& state, double seconds);

/// Brings the findings' list up to date with the level and with the replays' problems.
void refresh_problems(EditorState& state);

}  // namespace apsis
