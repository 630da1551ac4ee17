#pragma once

#include <string>

namespace apsis {

/// The folders that the editor works with. Tests pass their own.
struct Folders {
    std::string data;    ///< Holds the sample `levels`, the starter `sprites` and the `prefabs`.
    std::string config;  ///< For the preferences; if empty, none are kept.
    std::string home;
    std::string start;  ///< Where browsing starts when nothing better is known.
    std::string state;  ///< For recovery copies; if empty, none are kept.
};

}  // namespace apsis
