#include <stb_image.h>

#include <algorithm>
#include <cerrno>
#include <memory>

#include "core/base/files.h"
#include "core/image/aseprite/painter.h"
#include "core/image/completeness.h"
#include "core/image/image.h"
#include "core/image/opened_picture.h"
#include "core/picture/jpeg_file.h"

namespace apsis {
namespace {

constexpr int decoded_channels = 4;

tl::unexpected<Error> damaged_picture(const std::string& path) {
    return fail(path + ": the picture is damaged or cut off.");
}

Image upright_image(const stbi_uc* stored, int width, int height, Orientation orientation) {
    Image image = orientation.swaps_axes ? Image(height, width) : Image(width, height);
    if (orientation == Orientation{}) {
        std::copy_n(stored, image.rgba.size(), image.rgba.begin());
        return image;
    }
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            std::ptrdiff_t column = orientation.flips_x ? image.width - 1 - x : x;
            std::ptrdiff_t row = orientation.flips_y ? image.height - 1 - y : y;
            if (orientation.swaps_axes) std::swap(column, row);
            std::copy_n(stored + decoded_channels * (row * width + column), decoded_channels, image.pixel(x, y));
        }
    }
    return image;
}

/// Nothing if it is damaged. Throws std::bad_alloc if there is no memory for it.
std::optional<Image> decoded_frame(const OpenedPicture& picture, int frame) {
    const std::string& bytes = picture.bytes;
    if (picture.format == PictureFormat::aseprite) return paint_frame(picture.drawing, picture.drawing.frames[frame]);
    const bool is_png = picture.format == PictureFormat::png;
    if (is_png && png_fill(bytes) == PngFill::far_too_much) return std::nullopt;

    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int length = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    // The limits were held against our own reading of the header, so the decoder's must agree.
    stbi_info_from_memory(data, length, &width, &height, nullptr);
    if (1.0 * width * height != picture.size.x * picture.size.y) return std::nullopt;

    // stb does not always give its reason when an allocation fails, but the C library does.
    errno = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, length, &width, &height, nullptr, decoded_channels), stbi_image_free);
    if (!pixels && errno == ENOMEM) throw std::bad_alloc();
    if (!pixels) return std::nullopt;
    return upright_image(pixels.get(), width, height,
                         is_png ? Orientation{} : read_jpeg_header(bytes).value_or(JpegHeader{}).orientation);
}

bool is_whole_picture(const OpenedPicture& picture) {
    if (picture.format == PictureFormat::aseprite) return has_whole_pixels(picture.drawing);
    // The decoder refuses the header of a sort that it does not read, such as a lossless JPEG.
    const bool is_readable =
        stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(picture.bytes.data()),
                              static_cast<int>(picture.bytes.size()), nullptr, nullptr, nullptr) != 0;
    if (!is_readable) return false;
    if (picture.format == PictureFormat::jpeg) return is_whole_jpeg(picture.bytes);
    return is_whole_png(picture.bytes) && png_fill(picture.bytes) == PngFill::enough;
}

}  // namespace

Result<Image> load_image(const std::string& path) {
    const PictureSource source = picture_source(path);
    try {
        const auto picture = open_picture(source);
        if (!picture) return fail(picture.error());
        std::optional<Image> image = decoded_frame(**picture, source.frame);
        if (!image) return damaged_picture(source.file);
        return std::move(*image);
    } catch (const std::bad_alloc&) {
        return fail(source.file + ": there is not enough memory to decode the picture. Make it smaller, or split it.");
    }
}

Result<> probe_image(const std::string& path) {
    const PictureSource source = picture_source(path);
    const auto picture = open_picture(source);
    if (!picture) return fail(picture.error());
    if (!is_whole_picture(**picture)) return damaged_picture(source.file);
    return {};
}

Result<Vec2> image_size(const std::string& path) {
    return open_picture(picture_source(path)).map([](const auto& picture) { return picture->size; });
}

}  // namespace apsis
