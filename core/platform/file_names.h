#pragma once

#include <string>
#include <vector>

/// What a name means on the disk, where that is more than its letters.
namespace apsis::platform {

/// An absolute path with its last part spelt as its folder lists it, where the system takes other spellings too.
std::string with_name_on_disk(const std::string& path);

/// The files that a command's argument names. Windows's shells leave `*` and `?` to the program. An argument that
/// matches nothing stands as it is.
std::vector<std::string> wildcard_matches(const std::string& argument);

/// Whether the system marks the file as one that people are not shown. A leading dot is no such mark.
bool is_marked_hidden(const std::string& path);

}  // namespace apsis::platform
