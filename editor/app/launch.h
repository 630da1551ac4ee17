#pragma once

#include <vector>

#include "editor/ui/shell/shell.h"

namespace apsis {

struct LaunchOptions {
    std::vector<std::string> files;  ///< With none, the last project opens, or else a copy of the first sample.
    double scale = 0;                ///< Of the interface; with zero, the display's.
    ShellOptions shell;
};

/// Opens the files and the window, and runs the editor until it is quit.
Result<> launch_editor(const LaunchOptions& options);

}  // namespace apsis
