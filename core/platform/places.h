#pragma once

#include <string>
#include <vector>

/// Where the program's own files lie, and the user's.
namespace apsis::platform {

/// The folder that the running program is in.
std::string program_folder();

/// The samples, which lie in `share/apsis` beside the program's folder, wherever the two have been moved.
std::string data_folder();

/// Empty if the user has none.
std::string home_folder();

/// Where the user would look for a file to send on. It may not exist, and is empty if the user has no home.
std::string downloads_folder();

/// The folders that lie in no other: "/", or each of Windows's drives.
std::vector<std::string> root_folders();

enum class UserFolder {
    config,  ///< Preferences and presets.
    state,   ///< What can be lost without harm once the work is saved, such as recovery copies.
    data,    ///< The game's progress.
};

/// Apsis's own folder of that sort, or empty if there is nowhere for it. It may not exist yet, and is then to be made
/// with `files::make_private_folder`.
std::string user_folder(UserFolder sort);

}  // namespace apsis::platform
