#pragma once

#include <span>

#include "core/level/art/animation.h"
#include "core/level/level.h"
#include "core/scene/pictures_on_disk.h"

namespace apsis {

/// A picture, or a part of one, as a renderer is told of it.
struct Still {
    std::string path;  ///< Absolute. For an Aseprite file it is that of one frame.
    Box region;        ///< In its pixels. It is never empty.

    bool operator==(const Still&) const = default;
};

/// Nothing if the picture cannot be read. Of an Aseprite file it is the first frame.
std::optional<Still> still_of(const std::string& image, const std::optional<Rect>& region, const Settings& settings,
                              const PicturesOnDisk& pictures);

/// An animation with its frames found.
class Film {
public:
    Film() = default;
    /// `usual` is how it repeats if neither it nor its tag says.
    Film(const Animation& animation, const Settings& settings, const PicturesOnDisk& pictures,
         Repeat usual = Repeat::loop);

    /// It is, if its pictures cannot be read or its tag is missing. Then it has no still to give.
    bool empty() const { return stills_.empty(); }
    bool moves() const { return stills_.size() > 1; }
    /// Of one round.
    double seconds() const { return ends_.empty() ? 0 : ends_.back(); }
    const Still& at(double seconds) const;
    /// The same for one that began long ago: if it plays once, it is at its end.
    const Still& settled_at(double seconds) const { return repeat_ == Repeat::once ? stills_.back() : at(seconds); }
    std::span<const Still> stills() const { return stills_; }

private:
    void add(std::optional<Still> still, double seconds);
    void add_aseprite_frames(const Animation& animation, const std::string& path, const PictureFacts& facts);
    /// Adds its frames again, backwards and without the two at its ends.
    void add_way_back();

    std::vector<Still> stills_;
    std::vector<double> ends_;  ///< The time at which each still gives way to the next.
    Repeat repeat_ = Repeat::loop;
};

}  // namespace apsis
