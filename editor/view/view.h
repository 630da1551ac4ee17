#pragma once

#include "editor/state/editor_state.h"
#include "editor/view/playtest_marks.h"

namespace apsis {

/// Where the pointer is in the view. It stays where it last was when it leaves.
struct ViewPointer {
    Pointer pointer;
    bool hovers = false;  ///< It is over the view, and a press would go to the tool.
};

/// What the viewport shows now, and what the tool in hand has to say.
struct View {
    Scene scene;
    std::string tool_hint;
    const Entity* tile_layer = nullptr;  ///< The one in hand, while the Tiles panel is open.
    PlaytestMarks playtests;
};

/// `editing` is the state's own. Through it the tools draw what they would do; they change nothing.
View compose_view(const EditorState& state, const Editing& editing, const ViewPointer& at);

/// The cursor's place, and the gravity there.
std::string describe_cursor(const EditorState& state);

}  // namespace apsis
