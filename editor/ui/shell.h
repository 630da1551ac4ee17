#pragma once

#include <optional>
#include <string>

#include "core/base/result.h"

namespace apsis {

struct Workspace;
class Window;

struct ShellOptions {
    std::optional<std::string> screenshot;  ///< Draws one settled frame into this PNG, and ends.
    bool report = false;                    ///< Prints a line of JSON after each frame.
};

/// Runs the editor in the window until the workspace is finished. It draws only while something changes.
Result<> run_shell(Window& window, Workspace& workspace, const ShellOptions& options);

}  // namespace apsis
