#pragma once

#include <string>

namespace apsis {

/// The verdict in a few words, and the rest of it.
struct VerdictText {
    enum class Mood {
        waiting,
        unaudited,  ///< There is a route, and nothing more is known yet.
        good,
        flawed,  ///< There is a route, and the audit has found only lesser things.
        unsure,  ///< No route was found.
        bad,
    };

    Mood mood = Mood::waiting;
    std::string headline;
    std::string detail;
};

}  // namespace apsis
