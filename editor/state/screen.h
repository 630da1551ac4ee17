#pragma once

#include "editor/document/curve_edits.h"
#include "editor/tools/editing.h"

namespace apsis {

enum class BottomPanel {
    jump,
    sprites,
    tiles,
    timeline,
    world,
    history,
    problems,
    project,
    types,
    art,
    audit,
    playtests
};

/// A line that shows for a few seconds.
struct Notice {
    std::string text;
    bool is_error = false;
    double seconds_left = 0;
    /// Of the document, when it first showed. A complaint goes once the level changes.
    std::optional<int> revision;
};

/// What commands need to know of the window, and what they can ask it to show.
struct Screen {
    double scale = 1;  ///< Screen px to a px of the interface; also the zoom that counts as 100%.
    /// In the world, while the pointer is over the view.
    std::optional<Vec2> cursor;
    BottomPanel bottom_panel = BottomPanel::jump;
    /// The key of a setting, or the name of a group of them, that the Jump panel has yet to bring into view.
    std::string wanted_setting;
    KeySet selected_keys;  ///< Of the jump curve.
    std::optional<EntityKey> renaming;
    bool renaming_layer = false;
    bool wants_context_menu = false;  ///< In the view, once the button is let go.

    /// Whether the bottom panel is one in which the Timeline's run is watched.
    bool shows_playback() const { return bottom_panel == BottomPanel::timeline || bottom_panel == BottomPanel::audit; }
};

}  // namespace apsis
