#include "core/platform/environment.h"

#include <cstdlib>

namespace apsis::platform {

std::string environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

}  // namespace apsis::platform
