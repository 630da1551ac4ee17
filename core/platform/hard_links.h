#pragma once

#include <string>
#include <system_error>

namespace apsis::platform {

/// Gives a file a second name. Not every disk can.
std::error_code make_hard_link(const std::string& file, const std::string& name);

}  // namespace apsis::platform
