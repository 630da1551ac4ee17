#pragma once

#include <stdexcept>
#include "core/base/result.h"

namespace apsis::test {

/// For programs that have no test case to fail.
inline void succeed(const Result<>& result) {
    if (!result) throw std::runtime_error(result.error().message);
}

}  // namespace apsis::test
