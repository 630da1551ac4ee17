#include "core/image/opened_picture.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <mutex>

#include "core/base/files.h"

namespace apsis {
namespace {

using SharedPicture = std::shared_ptr<const OpenedPicture>;

class RecentPictures {
public:
    SharedPicture find(const std::string& path, const files::Stamp& stamp) {
        const std::scoped_lock lock(mutex_);
        const auto found = std::ranges::find(kept_, path, &Kept::path);
        return found != kept_.end() && found->stamp == stamp ? found->picture : nullptr;
    }

    void keep(const std::string& path, const files::Stamp& stamp, const SharedPicture& picture) {
        // Enough for all that is animated in one view. The newest is kept whatever its size.
        constexpr std::size_t most_files = 16;
        constexpr std::size_t most_bytes = std::size_t{32} << 20U;
        const std::scoped_lock lock(mutex_);
        std::erase_if(kept_, [&](const Kept& kept) { return kept.path == path; });
        kept_.push_front({path, stamp, picture});
        std::size_t count = 1;
        std::size_t bytes = picture->bytes.size();
        for (; count < std::min(kept_.size(), most_files); ++count) {
            bytes += kept_[count].picture->bytes.size();
            if (bytes > most_bytes) break;
        }
        kept_.resize(count);
    }

private:
    struct Kept {
        std::string path;
        files::Stamp stamp{};
        SharedPicture picture;
    };

    std::mutex mutex_;
    std::deque<Kept> kept_;  ///< The newest first.
};

Result<SharedPicture> read_opened_picture(const std::string& path) {
    Result<std::string> bytes = files::read_named(path);
    if (!bytes) return fail(bytes.error());
    auto picture = std::make_shared<OpenedPicture>();
    picture->bytes = std::move(*bytes);
    const Result<PictureFacts> facts = picture_facts_of(picture->bytes);
    if (!facts) return fail(path + ": " + facts.error().message);
    picture->size = facts->size;
    picture->format = picture_format_of(picture->bytes).value_or(PictureFormat::png);
    if (picture->format != PictureFormat::aseprite) return picture;

    Result<aseprite::Drawing> drawing = aseprite::read_drawing(picture->bytes);
    if (!drawing) return fail(path + ": " + drawing.error().message);
    picture->drawing = std::move(*drawing);
    return picture;
}

}  // namespace

Result<std::shared_ptr<const OpenedPicture>> open_picture(const PictureSource& source) {
    static RecentPictures recent;
    // The stamp comes first, so that a write during the reading counts as a change.
    const files::Stamp stamp = files::stamp(source.file);
    SharedPicture picture = recent.find(source.file, stamp);
    if (!picture) {
        Result<SharedPicture> read = read_opened_picture(source.file);
        if (!read) return read;
        picture = *read;
        if (picture->format == PictureFormat::aseprite) recent.keep(source.file, stamp, picture);
    }
    if (source.frame >= picture->frames())
        return fail(fmt::format("{}: it has no frame {}.", source.file, source.frame + 1));
    return picture;
}

}  // namespace apsis
