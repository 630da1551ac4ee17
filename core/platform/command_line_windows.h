#pragma once

#include <string>
#include <vector>

#include "core/platform/disk.h"

namespace apsis::platform {

/// What `CreateProcessW` takes. Windows hands a program one line, which the program itself splits into words.
struct CommandLine {
    std::wstring program;
    std::wstring line;
};

/// Finds the program as `StartedProgram::start` says, and quotes the arguments so that each reaches it as it is. A
/// batch file is refused any that cmd.exe would take for more than text.
SystemResult<CommandLine> command_line(const std::string& name, const std::vector<std::string>& arguments,
                                       const std::string& folder);

}  // namespace apsis::platform
