#pragma once

#include "editor/state/tested_level.h"
#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// In characters: more than any row has room for.
constexpr std::size_t longest_listed_text = 200;
/// In the interface's px: the indent of a row that has a tester's dot.
constexpr double tester_dot_room = 16;

void paint_tester_dot(const Ui& ui, Vec2 row_corner, Color color);

/// The page that is chosen: the attempts, the notes or the hot spots.
void playtest_list(Ui& ui, const Box& box, const PlaytestListing& listing);

}  // namespace apsis::ui
