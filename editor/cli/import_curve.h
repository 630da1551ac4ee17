#pragma once

#include "editor/cli/commands.h"

namespace apsis::cli {

/// `apsis import`, for a file that holds Unity curves.
Status import_curve(std::string bytes, const ImportOptions& options, const Console& console);

}  // namespace apsis::cli
