#pragma once

#include "editor/state/preferences.h"

namespace apsis {

/// The defaults if there is no such file.
Result<Preferences> load_preferences(const std::string& path);
Result<> save_preferences(const Preferences& preferences, const std::string& path);

}  // namespace apsis
