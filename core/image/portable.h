#pragma once

#include <string>

#include "core/base/result.h"

namespace apsis {

/// Whether any program shows the file as Apsis does. An Aseprite file is not so, nor a JPEG that its EXIF data turns.
bool is_portable_picture(const std::string& path);

/// The bytes of a PNG or a JPEG that any program shows as Apsis shows this picture. They are the file's own if those
/// do.
Result<std::string> portable_picture(const std::string& path);

}  // namespace apsis
