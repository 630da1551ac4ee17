#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/picture/picture_facts.h"

namespace apsis {

/// Which pictures exist, since ground and tiles are drawn plain without theirs, and what their files say of them. The
/// disk is asked once for each, so whoever keeps one of these starts a new one when pictures come, go or change.
class PicturesOnDisk {
public:
    /// The path is absolute, or empty for no picture.
    bool has(const std::string& path) const;
    /// Null if there is no such picture, or it cannot be read.
    const PictureFacts* facts(const std::string& path) const;

private:
    mutable std::map<std::string, bool> known_;
    mutable std::map<std::string, std::optional<PictureFacts>> facts_;
};

}  // namespace apsis
