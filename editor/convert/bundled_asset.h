#pragma once

#include <functional>
#include <string>

#include "core/base/result.h"

/// What a bundle holds for a file that a level names, so that any engine can draw the runtime's scene.
namespace apsis {

/// The file's name. A JPEG that its EXIF data turns has ".png" added, as it goes in upright.
std::string asset_file_name(const std::string& path);

using AssetWriter = std::function<Result<>(const std::string& name, std::string_view bytes)>;

/// Writes the file under that name, and for an Aseprite file also a PNG at the `frame_path` of each frame.
Result<> write_asset(const std::string& path, const std::string& name, const AssetWriter& write);

}  // namespace apsis
