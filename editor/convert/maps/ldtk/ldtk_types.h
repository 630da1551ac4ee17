#pragma once

#include "editor/convert/maps/ldtk/ldtk_project.h"

namespace apsis::ldtk {

/// One for each of the project's entity definitions.
std::vector<ForeignType> read_types(Project& project);

}  // namespace apsis::ldtk
