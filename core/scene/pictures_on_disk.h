#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "core/picture/picture_facts.h"

namespace apsis {

/// Pictures that were read ahead, by their paths. One that is there but damaged has no facts.
using KnownPictures = std::map<std::string, std::optional<PictureFacts>>;

/// Which pictures exist, since ground and tiles are drawn plain without theirs, and what their files say of them. The
/// disk is asked once for each, so whoever keeps one of these starts a new one when pictures come, go or change.
class PicturesOnDisk {
public:
    PicturesOnDisk() = default;
    /// With pictures that were read ahead, as those of a game's archive are, there are no others and no disk is asked.
    explicit PicturesOnDisk(std::shared_ptr<const KnownPictures> read_ahead) : read_ahead_(std::move(read_ahead)) {}

    /// Forgets what the disk has said.
    void forget() { *this = PicturesOnDisk(read_ahead_); }
    /// The path is absolute, or empty for no picture.
    bool has(const std::string& path) const;
    /// Null if there is no such picture, or it cannot be read.
    const PictureFacts* facts(const std::string& path) const;

private:
    std::shared_ptr<const KnownPictures> read_ahead_;
    mutable std::map<std::string, bool> known_;
    mutable KnownPictures facts_;
};

}  // namespace apsis
