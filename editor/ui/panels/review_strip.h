#pragma once

#include "editor/ui/widgets/ui.h"

/// What the World panel shows of its levels' verdicts and audits.
namespace apsis::ui {

/// What is known of the level at a path, which may be nothing yet.
const ReviewedLevel& reviewed(const EditorState& state, const std::string& path);

/// Its verdict or its worst finding, and its difficulty, along the foot of its card's picture.
void paint_review_badges(const Ui& ui, const Box& card, const ReviewedLevel& level);

/// How many levels can be beaten and which ones a tuning has broken, and beside that the curve of difficulty.
void review_strip(Ui& ui, Box box, const OpenWorld& world);

}  // namespace apsis::ui
