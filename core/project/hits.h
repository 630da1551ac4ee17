#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/level/entity.h"

namespace apsis {

/// One place in a project that a search has found.
struct SearchHit {
    std::string file;  ///< Absolute.
    std::optional<EntityKey> entity;
    std::string text;  ///< What is there, in a line.
};

struct SearchHits {
    std::vector<SearchHit> listed;  ///< The first of them, file by file.
    std::size_t count = 0;          ///< Of all.
    std::size_t files = 0;          ///< How many hold any.
    /// Why each file that could not be searched could not.
    std::vector<SearchHit> unreadable;
};

}  // namespace apsis
