#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/image/aseprite/drawing.h"
#include "core/picture/picture_file.h"

namespace apsis {

/// A picture's file that is within the limits, read but not decoded.
struct OpenedPicture {
    std::string bytes;
    PictureFormat format = PictureFormat::png;
    Vec2 size;
    aseprite::Drawing drawing;  ///< Of an Aseprite file. It points into the bytes.

    int frames() const { return format == PictureFormat::aseprite ? static_cast<int>(drawing.frames.size()) : 1; }
};

/// The last few Aseprite files are kept until they change, so asking for each of a file's frames reads it once. Any
/// thread may call it.
Result<std::shared_ptr<const OpenedPicture>> open_picture(const PictureSource& source);

}  // namespace apsis
