#pragma once

#include <string>
#include <vector>

namespace apsis {

enum class Side { ours, theirs };

/// Something as it was when two lines of work parted, and as each has it now.
template <class T>
struct Three {
    T base;
    T ours;
    T theirs;

    const T& of(Side side) const { return side == Side::ours ? ours : theirs; }

    /// The version that stands if only one side has changed it, or both have in the same way. Otherwise null.
    const T* agreed() const {
        if (theirs == base || theirs == ours) return &ours;
        return ours == base ? &theirs : nullptr;
    }

    template <class Function>
    auto map(Function function) const {
        return Three<decltype(function(base))>{function(base), function(ours), function(theirs)};
    }
};

/// Three texts. One is empty where that version lacks the thing.
using Versions = Three<std::string>;

/// What every step of a merge shares.
struct Merging {
    Side winner = Side::ours;            ///< Whose change stands in a conflict.
    std::vector<std::string> conflicts;  ///< A sentence for each so far.
};

}  // namespace apsis
