#pragma once

#include <map>

#include "core/base/result.h"
#include "core/level/level.h"
#include "core/platform/disk.h"

namespace apsis {

/// The files that an export or an import must not replace. A file is known by what it is on the disk, so neither a link
/// nor another spelling of its path hides it.
class UsedFiles {
public:
    /// `sources` are the files that the work is made from, and which a level does not name: its own file, its world's.
    explicit UsedFiles(const Names& sources);
    UsedFiles(const Level& level, const Names& sources);

    /// Adds every file that the level names, itself or through its shared files.
    void add(const Level& level);

    /// Fails, and says why, if writing to the path would replace one of them.
    Result<> check_replaceable(const std::string& path) const;

private:
    void add_file(const std::string& path, std::string_view use);

    std::map<platform::FileIdentity, std::string> descriptions_;
};

/// A sentence for each picture of the level that is missing or damaged, and that an export therefore lacks.
Names picture_warnings(const Level& level);

}  // namespace apsis
