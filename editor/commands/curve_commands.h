#pragma once

#include "editor/state/editor_state.h"

/// The jump's curve, as its plot edits it. Points are in the keys' own units.
namespace apsis {

/// Adds a key on the curve, and selects it.
void add_curve_key(EditorState& state, double time);

/// Selects these keys, and starts a preview. The drag lasts as long as that does.
void begin_curve_drag(EditorState& state, KeySet selected);

struct CurveDrag {
    std::size_t key = 0;
    std::optional<TangentSide> side;  ///< With none, the key itself moves, and any others that are selected.
    Vec2 from;
    Vec2 to;
    bool breaks_tangent = false;  ///< The other side's slope stays.
};

/// Previews the whole drag, from the curve as it was at the press.
void drag_curve(EditorState& state, const CurveDrag& drag);

}  // namespace apsis
