#pragma once

#include "editor/state/command.h"
#include "editor/state/screen.h"

namespace apsis {

void tell(Notice& notice, std::string text);
void warn(Notice& notice, std::string text);
void warn_if_failed(Notice& notice, const Result<>& result);

/// The same as commands, for a task to hand back.
Command telling(std::string text);
Command warning(std::string text);

}  // namespace apsis
