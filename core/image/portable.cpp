#include "core/image/portable.h"

#include "core/base/files.h"
#include "core/image/image.h"
#include "core/picture/jpeg_file.h"
#include "core/picture/picture_file.h"

namespace apsis {

bool is_portable_picture(const std::string& path) {
    if (picture_source(path).file != path) return false;
    const std::string bytes = files::read_named(path).value_or("");
    const std::optional<PictureFormat> format = picture_format_of(bytes);
    if (format == PictureFormat::jpeg)
        return read_jpeg_header(bytes).value_or(JpegHeader{}).orientation == Orientation{};
    return format != PictureFormat::aseprite;
}

Result<std::string> portable_picture(const std::string& path) {
    return is_portable_picture(path) ? files::read_named(path) : load_image(path).and_then(encode_png);
}

}  // namespace apsis
