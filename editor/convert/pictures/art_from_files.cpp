#include "editor/convert/pictures/art_from_files.h"

#include <fmt/core.h>

#include <charconv>

#include "core/base/paths.h"
#include "core/image/image.h"
#include "core/level/art/skin_choice.h"
#include "core/scene/art/skin_looks.h"
#include "editor/convert/pictures/sheet_guess.h"

namespace apsis {
namespace {

/// A file's path, split round the number at the end of its stem.
struct NumberedPath {
    std::string before;
    std::string digits;  ///< Empty if it has no number.
    std::string after;
};

NumberedPath split_at_number(const std::string& path) {
    const std::size_t dot = path.rfind('.');
    if (dot == std::string::npos || dot == 0) return {path};
    const std::size_t start = path.find_last_not_of("0123456789", dot - 1) + 1;
    return {path.substr(0, start), path.substr(start, dot - start), path.substr(dot)};
}

/// Of square frames. Fewer than three might be one wide picture.
int frames_in_row(Vec2 sheet) {
    constexpr double fewest = 3;
    const double count = sheet.x / sheet.y;
    return count >= fewest && count <= Animation::most_frames && count == std::floor(count) ? static_cast<int>(count)
                                                                                            : 1;
}

/// The first row of a sheet, or else the whole picture.
Animation animation_from_sheet(const std::string& path, Vec2 size) {
    const Result<Image> sheet = load_image(path);
    const std::optional<GuessedFrames> frames = sheet ? guess_frames(*sheet) : std::nullopt;
    if (!frames) return {.image = path, .count = frames_in_row(size)};
    return {.image = path, .region = Rect{{}, frames->size}, .count = frames->count};
}

SkinFit fit_for(const Entity& wearer) {
    if (kinds_of<Crate, Ball, Well, Decor, Ground>.contains(wearer)) return SkinFit::stretch;
    const bool is_any_size =
        kinds_of<Door, Platform, Hazard, Ladder, Water, Button, Pad, Solid, LineWell, GravityZone>.contains(wearer);
    return is_any_size ? SkinFit::slice : SkinFit::natural;
}

/// Enlarged art is pixel art, whose pixels are to stay whole. All else gets a number that is easy to read.
double tidy_scale(double scale) {
    constexpr double least_rounded_up = 0.8;
    constexpr double finest = 0.01;
    constexpr double largest = 1000;
    if (scale >= least_rounded_up) return std::min(std::round(scale), largest);
    return std::max(std::round(scale * 100) / 100, finest);
}

/// What is painted in a frame, from the frame's corner. All of it if nothing is, or if it cannot be decoded.
Box painted_part(const Still& still) {
    const Result<Image> image = load_image(still.path);
    Box painted;
    // A huge picture is decoded smaller than its facts say, so a frame may not lie in it.
    const bool holds_frame = image && still.region.max.x <= image->width && still.region.max.y <= image->height;
    for (int y = static_cast<int>(still.region.min.y); holds_frame && y < still.region.max.y; ++y) {
        for (int x = static_cast<int>(still.region.min.x); x < still.region.max.x; ++x) {
            if (image->pixel(x, y)[3] >= least_painted_alpha) painted.add(Box{{x + 0.0, y + 0.0}, {x + 1.0, y + 1.0}});
        }
    }
    return (painted.empty() ? still.region : painted).moved(-still.region.min);
}

void lay_over_body(Skin& skin, const Still& still, const SkinBody& body) {
    const Box painted = painted_part(still);
    skin.scale = tidy_scale(2 * body.box.half.y / painted.size().y);
    const Vec2 pivot{std::round(painted.centre().x), body.stands ? painted.max.y : std::round(painted.centre().y)};
    skin.pivot.reset();
    if (pivot != pivot_in(skin, still.region.size(), body.stands)) skin.pivot = pivot;
}

/// Its thin side is as thick as the wearer's. What has two ends keeps them as they are painted.
void slice_for_body(Skin& skin, Vec2 frame, const SkinBody& body, const Entity& wearer) {
    constexpr double largest_tile = 48;  // px, for a texture that fills something large.
    constexpr double share_of_an_end = 0.25;
    const double thickness = std::min({2 * body.box.half.x, 2 * body.box.half.y, largest_tile});
    skin.scale = tidy_scale(thickness / std::min(frame.x, frame.y));
    if (!kinds_of<Door, Platform, Button, Pad>.contains(wearer)) return;
    const bool stands_on_end = wearer.is<Door>() && frame.y >= frame.x;
    const Vec2 ends = frame * share_of_an_end;
    skin.border = stands_on_end ? Vec2{0, std::floor(ends.y)} : Vec2{std::floor(ends.x), 0};
}

std::optional<Still> first_still_of(const Skin& skin, const Entity& wearer, const Settings& settings) {
    const Outfit outfit(skin, skin_role_of(wearer), settings, {});
    if (outfit.empty()) return std::nullopt;
    return outfit.parts().front().film.at(0);
}

Skin fitted_to_wearer(Skin skin, const Still& still, const Entity& wearer, const Settings& settings) {
    const SkinBody body = skin_body_of(wearer, settings);
    if (skin.fit == SkinFit::natural) lay_over_body(skin, still, body);
    if (skin.fit == SkinFit::slice) slice_for_body(skin, still.region.size(), body, wearer);
    if (skin.fit == SkinFit::stretch) skin.scale = tidy_scale(2 * body.box.half.y / still.region.size().y);
    return skin;
}

}  // namespace

Names numbered_series(const std::string& path) {
    Names series{path};
    const NumberedPath parts = split_at_number(path);
    const Result<PictureFacts> first = read_picture_facts(path);
    long long number = 0;
    constexpr std::size_t most_digits = 9;  // A longer number is a date.
    if (parts.digits.empty() || parts.digits.size() > most_digits || !first) return series;
    std::from_chars(parts.digits.data(), parts.digits.data() + parts.digits.size(), number);
    while (std::ssize(series) < Animation::most_frames) {
        ++number;
        std::string next = fmt::format("{}{:0{}}{}", parts.before, number, parts.digits.size(), parts.after);
        const Result<PictureFacts> facts = read_picture_facts(next);
        if (!facts || facts->size != first->size) break;
        series.push_back(std::move(next));
    }
    return series;
}

std::string art_name_for(const std::string& path) {
    const std::string stem = paths::stem(path);
    const std::string name = stem.substr(0, stem.find_last_not_of("0123456789 _-.") + 1);
    return name.empty() ? stem : name;
}

Result<Animation> animation_from_file(const std::string& path) {
    const Result<PictureFacts> facts = read_picture_facts(path);
    if (!facts) return fail(facts.error());
    if (!facts->frame_seconds.empty()) return Animation{.image = path};
    const Names series = numbered_series(path);
    if (series.size() == 1) return animation_from_sheet(path, facts->size);
    Animation animation;
    for (const std::string& image : series) animation.frames.push_back({.image = image});
    return animation;
}

Result<Skin> skin_from_file(const std::string& path, const Entity& wearer, const Settings& settings) {
    Result<Animation> animation = animation_from_file(path);
    if (!animation) return fail(animation.error());
    Skin skin{.image = animation->image, .fit = fit_for(wearer)};
    // What is long is painted long, so its picture is no row of frames.
    if (skin.fit == SkinFit::slice && animation->frames.empty()) animation = Animation{.image = path};
    const SkinRole role = skin_role_of(wearer);
    if (animation->count > 1 || animation->region || !animation->frames.empty()) {
        animation->image.clear();
        skin.states.emplace(name_of(states_of(role).front().state), *animation);
    }

    const std::optional<Still> still = first_still_of(skin, wearer, settings);
    if (!still) return fail(paths::file_name(path) + " has no frame to show.");
    return fitted_to_wearer(std::move(skin), *still, wearer, settings);
}

Skin refitted(Skin skin, const Skin& before, const Entity& wearer, const Settings& settings) {
    const std::optional<Still> old_still = first_still_of(before, wearer, settings);
    const std::optional<Still> still = first_still_of(skin, wearer, settings);
    if (!old_still || !still || old_still->region.size() == still->region.size()) return skin;
    const bool was_fitted_by_hand = fitted_to_wearer(before, *old_still, wearer, settings) != before;
    return was_fitted_by_hand ? skin : fitted_to_wearer(skin, *still, wearer, settings);
}

}  // namespace apsis
