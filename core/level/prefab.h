#pragma once

#include "core/level/level.h"

namespace apsis {

/// What a prefab's file gave.
struct Prefab {
    enum class Fault {
        none,
        unread,      ///< An edit has just named it.
        unreadable,  ///< It, or one inside it, is missing or broken.
        ring,        ///< It holds itself, or holds one that does.
        too_large,
    };

    /// Its paths are absolute, and it has the parts of its own instances.
    Level level;
    Box extent;
    Names shared_files;  ///< All that it is made from, but its own.
    Fault fault = Fault::none;
    std::string error;  ///< The fault, in words.

    bool operator==(const Prefab&) const = default;
};

}  // namespace apsis
