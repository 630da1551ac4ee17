#pragma once

#include "editor/commands/verdict_text.h"
#include "editor/state/editor_state.h"
#include "editor/view/run_view.h"

namespace apsis {

Color color_of(VerdictText::Mood mood);
/// From green, for what is easy, to red.
Color color_of_rating(int rating);

/// A ring round an entity, with a few words over it.
void ring_entity(Shapes& shapes, const Entity& entity, const Level& level, std::string text, Color color, double pixel);

/// Adds the Reach overlay, the route coloured by how tight it is, and the answer about a point.
void draw_solver(Scene& scene, const EditorState& state, double pixel, const ShownFrames& frames);

}  // namespace apsis
