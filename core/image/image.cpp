#include "core/image/image.h"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <memory>

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/image/completeness.h"

namespace apsis {
namespace {

constexpr std::string_view png_start = "\x89PNG";
constexpr std::string_view jpeg_start = "\xFF\xD8";
constexpr int bytes_in_pixel = 4;

tl::unexpected<Error> damaged_picture(const std::string& path) {
    return fail(path + ": the picture is damaged or cut off.");
}

const stbi_uc* data_of(const std::string& bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

/// The file's bytes, if its header is that of a picture within the limit.
Result<std::string> read_picture(const std::string& path) {
    Result<std::string> bytes = files::read_named(path);
    if (!bytes) return bytes;
    if (!bytes->starts_with(png_start) && !bytes->starts_with(jpeg_start)) {
        return fail(path + ": it is not a PNG or JPEG picture.");
    }
    int width = 0;
    int height = 0;
    const int has_header =
        stbi_info_from_memory(data_of(*bytes), static_cast<int>(bytes->size()), &width, &height, nullptr);
    if (has_header == 0) {
        return fail(path + ": the picture is damaged, or larger than the limit of 16,384 px a side.");
    }
    if (std::max(width, height) > limits::image_side) {
        return fail(
            fmt::format("{}: the picture is {} × {} px, past the limit of 16,384 px a side.", path, width, height));
    }
    return bytes;
}

}  // namespace

Result<Image> load_image(const std::string& path) {
    const Result<std::string> bytes = read_picture(path);
    if (!bytes) return fail(bytes.error());
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data_of(*bytes), static_cast<int>(bytes->size()), &width, &height, nullptr,
                              bytes_in_pixel),
        stbi_image_free);
    if (!pixels) return damaged_picture(path);
    Image image(width, height);
    std::copy_n(pixels.get(), image.rgba.size(), image.rgba.begin());
    return image;
}

Result<> probe_image(const std::string& path) {
    const Result<std::string> bytes = read_picture(path);
    if (!bytes) return fail(bytes.error());
    const bool is_whole = bytes->starts_with(png_start) ? is_whole_png(*bytes) : is_whole_jpeg(*bytes);
    if (!is_whole) return damaged_picture(path);
    return {};
}

Result<Vec2> image_size(const std::string& path) {
    return read_picture(path).map([](const std::string& bytes) {
        int width = 0;
        int height = 0;
        stbi_info_from_memory(data_of(bytes), static_cast<int>(bytes.size()), &width, &height, nullptr);
        return Vec2{1.0 * width, 1.0 * height};
    });
}

Result<std::string> encode_png(const Image& image) {
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    const int written = stbi_write_png_to_func(append, &bytes, image.width, image.height, bytes_in_pixel,
                                               image.rgba.data(), bytes_in_pixel * image.width);
    if (written == 0) return fail("The picture could not be encoded.");
    return bytes;
}

Result<> save_png(const Image& image, const std::string& path) {
    return encode_png(image).and_then([&](const std::string& bytes) { return files::write(path, bytes); });
}

}  // namespace apsis
