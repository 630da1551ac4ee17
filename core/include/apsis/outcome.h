#pragma once

#include <string>

namespace apsis {

/// Whether something was done. If it was not, nothing has changed.
struct Outcome {
    std::string error;  ///< A sentence that names the cause; empty if all went well.

    explicit operator bool() const { return error.empty(); }
};

}  // namespace apsis
