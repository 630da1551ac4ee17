#pragma once

#include <map>
#include <memory>

#include "core/base/files.h"
#include "core/image/image.h"
#include "core/level/level.h"

namespace apsis {

/// What has been read from files that are not open, by path. It is all that panels know of the disk.
struct FileCache {
    template <class T>
    struct Entry {
        files::Stamp stamp{};
        Result<T> content;
        std::map<std::string, files::Stamp> shared_stamps;  ///< Of the other files that were read into it.
    };

    /// A picture that has been made small.
    struct Miniature {
        std::shared_ptr<const Image> image;
        Vec2 full_size;
    };

    std::map<std::string, Entry<Level>> levels;  ///< Levels for their thumbnails, and prefabs.
    std::map<std::string, Entry<Miniature>> miniatures;
    /// The levels, prefabs and pictures that panels wait for, the latest last. A job reads them.
    Names wanted;

    std::map<std::string, Entry<void>> pictures;  ///< Whether each is sound.
    std::size_t picture_changes = 0;              ///< Grows whenever a picture changes, comes or goes.
    Names samples;                                ///< The sample levels, in the order to show them.
    Names looks;                                  ///< The art files that come with the editor.
};

}  // namespace apsis
