#pragma once

#include <map>
#include <string>

namespace apsis {

/// Which pictures exist, since ground and tiles are drawn plain without theirs. The disk is asked once for each, so
/// whoever keeps one of these starts a new one when pictures come or go.
class PicturesOnDisk {
public:
    /// The path is absolute, or empty for no picture.
    bool has(const std::string& path) const;

private:
    mutable std::map<std::string, bool> known_;
};

}  // namespace apsis
