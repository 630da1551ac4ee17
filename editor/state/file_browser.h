#pragma once

#include <string>
#include <vector>

#include "core/base/files.h"

namespace apsis {

/// What the file dialog asks for.
struct FileRequest {
    /// `add_to` takes a new file or an old one, which is not replaced. `folder` takes a folder that is there, and
    /// `new_folder` one that need not be.
    enum class Purpose { open, save, add_to, save_bundle, folder, new_folder };

    std::string title;
    std::string verb;  ///< On its main button.
    Purpose purpose = Purpose::open;
    std::vector<std::string> endings;  ///< Of the files to list. A name to save as is given the first.
    std::string folder;                ///< To start in; if empty, the level's.
    std::string name;
    bool takes_folder =
        false;  ///< Whatever its purpose, a folder is an answer too: with no name, the one that is shown.

    bool can_take_folder() const { return takes_folder || purpose == Purpose::folder; }
};

/// The file dialog, without its window.
struct FileBrowser {
    FileRequest request;
    std::string folder = "/";
    std::vector<files::Entry> entries;  ///< Folders first, and none that is hidden.
    std::string name;                   ///< As it has been typed. It may be a path.
    std::string error;                  ///< Why the last thing asked of it was not done.
};

}  // namespace apsis
