#pragma once

#include <map>
#include <string>

#include "core/base/files.h"

namespace apsis {

/// The game that Run in game has started. Its level is exported again whenever one of the sources changes on the disk.
struct RunningGame {
    std::string identity;  ///< Of the level's document.
    std::string path;      ///< Of the level's file, which is read if its tab is closed. Empty while it is untitled.
    std::string id;        ///< The level's, in the bundle.
    std::map<std::string, files::Stamp> sources;  ///< As they were when they were last exported.
};

}  // namespace apsis
