#pragma once

#include "core/base/files.h"
#include "core/level/level.h"

namespace apsis {

/// What has been read from files that are not open: levels for their thumbnails, prefabs, and whether pictures are
/// sound.
class FileCache {
public:
    /// Of a level's or a prefab's file. One that is too large to read without a pause is refused.
    const Result<Level>& level(const std::string& path);
    Result<> probe_picture(const std::string& path);

    /// Forgets the files that have changed, and returns whether there were any.
    bool refresh();
    void forget(const std::string& path) { levels_.erase(path); }
    /// Grows whenever a picture changes, comes or goes.
    std::size_t picture_changes() const { return picture_changes_; }

private:
    template <class T>
    using Entries = std::map<std::string, std::pair<files::Stamp, Result<T>>>;

    Entries<Level> levels_;
    Entries<void> pictures_;
    std::size_t picture_changes_ = 0;
};

/// The paths of a folder's files with that ending.
Names files_ending(const std::string& folder, std::string_view ending);

}  // namespace apsis
