#include "core/picture/picture_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/picture/aseprite_file.h"
#include "core/picture/jpeg_file.h"
#include "core/picture/picture_limits.h"
#include "core/picture/png_file.h"

namespace apsis {
namespace {

constexpr std::string_view frames_folder_ending = ".frames/";

std::string last_ending_of(std::string_view path) {
    return lower_case(path.substr(std::min(path.rfind('.'), path.size())));
}

/// A header that cannot be read gives a size of nothing.
Result<PictureFacts> unchecked_facts(std::string_view bytes, PictureFormat format) {
    if (format == PictureFormat::aseprite)
        return read_aseprite_file(bytes).map([](AsepriteFile file) { return std::move(file.facts); });
    if (format == PictureFormat::png) return PictureFacts{read_png_header(bytes).value_or(PngHeader{}).size};
    const JpegHeader header = read_jpeg_header(bytes).value_or(JpegHeader{});
    const Vec2 size = header.stored_size;
    return PictureFacts{header.orientation.swaps_axes ? Vec2{size.y, size.x} : size};
}

}  // namespace

bool has_picture_ending(std::string_view path) {
    return std::ranges::count(picture_endings, last_ending_of(path)) > 0;
}

std::optional<PictureFormat> picture_format_of(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return PictureFormat::png;
    // An Aseprite file starts with its size, which may look like the start of a JPEG.
    if (starts_as_aseprite(bytes)) {
        const bool may_be_jpeg = bytes.starts_with("\xFF\xD8\xFF");
        if (!may_be_jpeg || read_aseprite_file(bytes)) return PictureFormat::aseprite;
    }
    return bytes.starts_with("\xFF\xD8") ? std::optional(PictureFormat::jpeg) : std::nullopt;
}

Result<PictureFacts> picture_facts_of(std::string_view bytes) {
    const std::optional<PictureFormat> format = picture_format_of(bytes);
    if (!format) return fail("it is not a PNG or JPEG picture, nor an Aseprite file.");
    Result<PictureFacts> facts = unchecked_facts(bytes, *format);
    if (!facts) return facts;
    const auto [width, height] = facts->size;
    const auto past = [&](std::string_view limit) {
        return fail(
            fmt::format("the picture is {:.0f} × {:.0f} px, past the limit of {}. Make it smaller, or split it.",
                        facts->size.x, facts->size.y, limit));
    };
    if (width < 1 || height < 1) return fail("the picture is damaged or cut off.");
    if (std::max(width, height) > limits::image_side) return past("16,384 px a side");
    if (width * height > limits::picture_pixels) return past("100 million px in all");
    return facts;
}

Result<PictureFacts> read_picture_facts(const std::string& path, const files::Reader& reader) {
    const PictureSource source = picture_source(path, reader);
    const Result<std::string> bytes = reader(source.file);
    if (!bytes) return fail(bytes.error());
    Result<PictureFacts> facts = picture_facts_of(*bytes);
    if (!facts) return fail(source.file + ": " + facts.error().message);
    return source.file == path ? std::move(facts) : PictureFacts{facts->size};
}

std::string frame_path(const std::string& aseprite, int frame) {
    return fmt::format("{}{}{}.png", aseprite, frames_folder_ending, frame);
}

std::string still_path(const std::string& path) {
    return paths::is_aseprite(path) ? frame_path(path, 0) : path;
}

PictureSource picture_source(const std::string& path, const files::Reader& reader) {
    const std::size_t folder_end = path.rfind(frames_folder_ending);
    if (folder_end == std::string::npos) return {path};
    PictureSource source{path.substr(0, folder_end)};
    std::from_chars(path.data() + folder_end + frames_folder_ending.size(), path.data() + path.size(), source.frame);
    const bool is_frame = source.frame >= 0 && frame_path(source.file, source.frame) == path && reader.has(source.file);
    return is_frame ? source : PictureSource{path};
}

}  // namespace apsis
