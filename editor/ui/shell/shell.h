#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/base/result.h"

namespace apsis {

class EditorController;
class Window;

namespace ui {
struct Ui;
}

/// What a frame took, in seconds.
struct FrameCost {
    double own = 0;    ///< Of this thread's time on a processor, without OpenGL's.
    double whole = 0;  ///< By the clock, until it was shown.
};

struct ShellOptions {
    std::optional<std::string> screenshot;  ///< Draws one settled frame into this PNG, and ends.
    bool report = false;                    ///< Prints a line of JSON after each frame.
    /// For a driver in the same process. It is called after each frame, and may queue events and run commands.
    std::function<void(ui::Ui&, const FrameCost&)> after_frame;
    int paints_every = 1;  ///< Other frames are built, but not handed to OpenGL.
};

/// Runs the editor in the window until it is finished. It draws only while something changes.
Result<> run_shell(Window& window, EditorController& editor, const ShellOptions& options);

}  // namespace apsis
