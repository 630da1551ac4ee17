#pragma once

#include <string>

#include "core/base/result.h"

namespace apsis {

/// The bytes of a PNG or a JPEG that any program shows as Apsis shows this picture. They are the file's own if those
/// do.
Result<std::string> portable_picture(const std::string& path);

}  // namespace apsis
