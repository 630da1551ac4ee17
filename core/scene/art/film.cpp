#include "core/scene/art/film.h"

#include <algorithm>

namespace apsis {
namespace {

constexpr double usual_frame_rate = 10;  // As Aseprite's.

/// The cell of a sheet that comes `index` after the first. Rows after the first start as far left as there is room for.
Rect later_cell(const Rect& first, int index, Vec2 sheet) {
    const double width = std::max(first.size.x, 1.0);
    const double left = std::fmod(first.corner.x, width);
    const double columns = std::max(std::floor((sheet.x - left) / width), 1.0);
    const double place = std::floor(first.corner.x / width) + index;
    const double row = std::floor(place / columns);
    return {{left + (place - row * columns) * width, first.corner.y + row * first.size.y}, first.size};
}

}  // namespace

std::optional<Still> still_of(const std::string& image, const std::optional<Rect>& region, const Settings& settings,
                              const PicturesOnDisk& pictures) {
    const std::string path = settings.resolve(image);
    const PictureFacts* facts = pictures.facts(path);
    if (!facts) return std::nullopt;
    const Box box = region ? region->box() : Box{{}, facts->size};
    if (box.size().x <= 0 || box.size().y <= 0) return std::nullopt;
    return Still{facts->frame_seconds.empty() ? path : frame_path(path, 0), box};
}

Film::Film(const Animation& animation, const Settings& settings, const PicturesOnDisk& pictures, Repeat usual)
    : repeat_(usual) {
    const double frame_seconds = 1 / animation.rate.value_or(usual_frame_rate);
    const std::string path = settings.resolve(animation.image);
    const PictureFacts* facts = pictures.facts(path);
    if (!animation.frames.empty()) {
        for (const AnimationFrame& frame : animation.frames) {
            const std::string& image = frame.image.empty() ? animation.image : frame.image;
            add(still_of(image, frame.region, settings, pictures), frame.seconds.value_or(frame_seconds));
        }
    } else if (facts && (facts->frame_seconds.empty() || animation.count > 1)) {
        // With no region, the sheet is one row of frames.
        const Rect first = animation.region.value_or(Rect{{}, {facts->size.x / animation.count, facts->size.y}});
        for (int i = 0; i < std::min(animation.count, Animation::most_frames); ++i) {
            const Rect cell = i == 0 ? first : later_cell(first, i, facts->size);
            if (cell.corner.y >= facts->size.y) break;
            add(still_of(path, cell, settings, pictures), frame_seconds);
        }
    } else if (facts) {
        add_aseprite_frames(animation, path, *facts);
    }
    repeat_ = animation.repeat.value_or(repeat_);
    if (repeat_ == Repeat::ping_pong) add_way_back();
}

void Film::add(std::optional<Still> still, double seconds) {
    if (!still || !(seconds > 0)) return;
    ends_.push_back(this->seconds() + seconds);
    stills_.push_back(std::move(*still));
}

void Film::add_aseprite_frames(const Animation& animation, const std::string& path, const PictureFacts& facts) {
    PictureTag tag{.last = static_cast<int>(facts.frame_seconds.size()) - 1};
    if (!animation.tag.empty()) {
        const auto named = std::ranges::find(facts.tags, animation.tag, &PictureTag::name);
        if (named == facts.tags.end()) return;
        tag = *named;
    }
    const Box region = animation.region ? animation.region->box() : Box{{}, facts.size};
    for (int i = 0; i <= tag.last - tag.first; ++i) {
        const int frame = tag.reversed ? tag.last - i : tag.first + i;
        add(Still{frame_path(path, frame), region}, animation.rate ? 1 / *animation.rate : facts.frame_seconds[frame]);
    }
    if (tag.plays == 1) {
        repeat_ = Repeat::once;
    } else if (tag.ping_pong) {
        repeat_ = Repeat::ping_pong;
    }
}

void Film::add_way_back() {
    for (int i = static_cast<int>(stills_.size()) - 2; i > 0; --i) add(stills_[i], ends_[i] - ends_[i - 1]);
}

const Still& Film::at(double seconds) const {
    constexpr double rounding = 1e-9;  // Three frames of 0.1 s add up to a little more than 0.3 s.
    seconds += rounding;
    const double round = this->seconds();
    const double in_round = repeat_ == Repeat::once ? seconds : seconds - round * std::floor(seconds / round);
    const auto index = static_cast<std::size_t>(std::ranges::upper_bound(ends_, in_round) - ends_.begin());
    return stills_[std::min(index, stills_.size() - 1)];
}

}  // namespace apsis
