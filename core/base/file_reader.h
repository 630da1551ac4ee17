#pragma once

#include <functional>
#include <string>

#include "core/base/result.h"

namespace apsis::files {

/// Gives the bytes of the file at an absolute path: from the disk, or as an editor holds them.
using Reader = std::function<Result<std::string>(const std::string& path)>;

/// A whole file that another names. It refuses a device or a pipe, which might never end.
Result<std::string> read_named(const std::string& path);

}  // namespace apsis::files
