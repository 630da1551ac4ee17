#pragma once

#include "editor/workspace/prompt.h"
#include "editor/workspace/workspace.h"

namespace apsis {

/// Work that may take long, such as opening or exporting. It runs on another thread, owns all that it reads, and hands
/// back what to do with the workspace afterwards.
using Errand = std::function<Result<Then>()>;

/// One that ends within the workspace's patience is finished here, and its failure returned. Otherwise a prompt says
/// what is going on until it ends, and then shows any failure. Only one that writes nothing can be cancelled.
Result<> run_errand(Workspace& workspace, std::string doing, bool writes, Errand errand);

/// Finishes the errand that the prompt stands for, if it has ended.
void follow_errand(Workspace& workspace);

/// Cancels the errand that the prompt stands for, or waits for one that writes. Returns false if that has left
/// something to be read or answered.
bool end_errand(Workspace& workspace);

/// What an errand hands back to say a line.
Then telling(std::string text);

}  // namespace apsis
