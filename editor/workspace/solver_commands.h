#pragma once

#include "editor/workspace/workspace.h"

namespace apsis {

/// The verdict in a few words, and the rest of it.
struct VerdictText {
    enum class Mood { waiting, good, unsure, bad };

    Mood mood = Mood::waiting;
    std::string headline;
    std::string detail;
};

/// For the level's goal, or with `of_place` for the point that has been asked about.
VerdictText verdict_text(const Workspace& workspace, bool of_place = false);

/// Plays the route as a ghost in the Timeline; or if there is none, shows how far the player can get.
void show_verdict(Workspace& workspace);
void search_longer(Workspace& workspace);

/// Asks whether the player can get to a point, or to the ground just by it.
void ask_about(Workspace& workspace, Vec2 point);

/// The Reach overlay, the route with its tightest jumps, and the answer about a point.
Shapes draw_solver(const Workspace& workspace, double pixel);

/// If the Timeline holds a route of the solver's that an edit has broken, it gets the new one.
void keep_route_fresh(Workspace& workspace);

}  // namespace apsis
