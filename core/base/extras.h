#pragma once

#include <string>
#include <vector>

namespace apsis {

/// A member of a JSON object that this version does not understand. It is kept, so that a save loses nothing.
struct Extra {
    std::string key;
    std::string json;  ///< The value, as one line of JSON.

    bool operator==(const Extra&) const = default;
};

/// Sorted by key.
using Extras = std::vector<Extra>;

}  // namespace apsis
