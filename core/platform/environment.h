#pragma once

#include <string>

namespace apsis::platform {

/// Empty if it is not set.
std::string environment_variable(const char* name);

}  // namespace apsis::platform
