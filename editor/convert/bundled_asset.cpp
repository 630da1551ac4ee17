#include "editor/convert/bundled_asset.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/image/image.h"
#include "core/image/portable.h"
#include "core/picture/picture_file.h"

namespace apsis {
namespace {

/// A damaged picture goes in as it is, since the check has warned of it.
std::optional<PictureFacts> facts_if_converted(const std::string& path) {
    if (is_portable_picture(path) || !probe_image(path)) return std::nullopt;
    Result<PictureFacts> facts = read_picture_facts(path);
    return facts ? std::optional(std::move(*facts)) : std::nullopt;
}

}  // namespace

std::string asset_file_name(const std::string& path) {
    const std::optional<PictureFacts> facts = facts_if_converted(path);
    return paths::file_name(path) + (facts && facts->frame_seconds.empty() ? ".png" : "");
}

Result<> write_asset(const std::string& path, const std::string& name, const AssetWriter& write) {
    const auto write_as = [&](const std::string& as, const Result<std::string>& bytes) {
        return bytes.and_then([&](const std::string& each) { return write(as, each); });
    };
    const std::optional<PictureFacts> facts = facts_if_converted(path);
    if (!facts) return write_as(name, files::read(path));
    if (facts->frame_seconds.empty()) return write_as(name, portable_picture(path));

    Result<> written = write_as(name, files::read(path));
    for (int frame = 0; written && frame < std::ssize(facts->frame_seconds); ++frame)
        written = write_as(frame_path(name, frame), portable_picture(frame_path(path, frame)));
    return written;
}

}  // namespace apsis
