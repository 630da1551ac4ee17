#pragma once

#include <string>
#include <vector>

#include "core/base/result.h"

namespace apsis {

/// What the editor remembers of its user. None of it is in a level's file.
struct Preferences {
    std::vector<std::string> recent_files;  ///< The newest first.
    bool show_gravity = true;
    bool show_wires = true;
    bool show_height_lines = true;
    bool show_grid = false;
    bool show_debug = false;  ///< In play.
    bool snap = true;
    double grid = 16;
    bool camera_turns = false;       ///< In play, so that the player is always upright.
    bool keys_follow_screen = true;  ///< Otherwise right is always the player's own right.

    bool operator==(const Preferences&) const = default;

    void add_recent(const std::string& path);
};

/// The defaults if there is no such file.
Result<Preferences> load_preferences(const std::string& path);
Result<> save_preferences(const Preferences& preferences, const std::string& path);

}  // namespace apsis
