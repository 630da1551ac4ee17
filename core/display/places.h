#pragma once

#include <string>

namespace apsis {

/// The folder that the running program is in.
std::string program_folder();

/// The samples, which lie in `share/apsis` beside the program's folder, wherever the two have been moved.
std::string data_folder();

std::string home_folder();

/// Apsis's own folder under the one that an XDG variable names, or else under `usual` in the home folder. Empty if
/// there is neither.
std::string user_folder(const char* variable, const char* usual);

}  // namespace apsis
