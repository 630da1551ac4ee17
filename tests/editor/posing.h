#pragma once

#include "core/sim/tick.h"
#include "editor/commands/time_commands.h"
#include "tests/editor/desk.h"
#include "tests/support/motion.h"

namespace apsis::test {

inline void pose_after(Desk& desk, double seconds) {
    desk.editor.run([&](EditorState& state) { pose_at(state.tab(), ticks_in(seconds)); });
    desk.editor.advance(0);
}

/// An entity as the view shows it.
inline Entity shown_entity(const Desk& desk, const std::string& id) {
    return *desk.state.document().shown().entities().find(id);
}

/// How far an entity is shown from a point.
inline double shown_from(const Desk& desk, const std::string& id, Vec2 point) {
    return distance(shown_entity(desk, id).position, point);
}

/// In px: what rounding to a hundredth leaves of a place, through a few frames.
constexpr double posing_slack = 0.05;

}  // namespace apsis::test
