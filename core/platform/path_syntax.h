#pragma once

#include <string>
#include <string_view>

/// What differs between systems in how a path is written. `core/base/paths.h` builds on it. Nothing here touches a
/// disk.
namespace apsis::platform {

/// Both parts use `/`, whatever else the system takes for a separator.
struct RootedPath {
    std::string root;  ///< Empty or "/", and on Windows also such as "C:/" or "//server/share/".
    std::string rest;
};

RootedPath split_root(std::string_view path);

/// Whether the system takes two names for one, as Windows does those that differ only in their letters' case.
bool is_same_name(std::string_view first, std::string_view second);

/// The name of a program's file, such as "apsis.exe" for "apsis".
std::string program_file_name(std::string_view program);

}  // namespace apsis::platform
