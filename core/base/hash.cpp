#include "core/base/hash.h"

#include <fmt/core.h>

namespace apsis {

std::string Hash::text() const {
    return fmt::format("{:016x}", value_);
}

}  // namespace apsis
