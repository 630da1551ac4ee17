#pragma once

#include <string>

namespace apsis {

/// The name of the key in that place on a US keyboard, from GLFW's key code.
std::string key_place(int key);

/// The letter that the key types in the user's layout. Where that is not a Latin one, its place stands in, so that
/// Ctrl+Z works under any script.
std::string key_name(int key, int scancode);

}  // namespace apsis
