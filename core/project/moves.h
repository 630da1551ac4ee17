#pragma once

#include <string>
#include <vector>

namespace apsis {

/// Of a file or a folder. Both paths are absolute.
struct FileMove {
    std::string from;
    std::string to;

    bool operator==(const FileMove&) const = default;
};

/// Files and folders that move at one time.
struct Moves {
    std::vector<FileMove> all;

    /// Where an absolute path leads afterwards.
    std::string place_of(const std::string& path) const;
};

}  // namespace apsis
