#pragma once

#include <functional>
#include <string>
#include <type_traits>

#include "core/base/result.h"

namespace apsis::files {

/// A whole file that another names. It refuses a device or a pipe, which might never end.
Result<std::string> read_named(const std::string& path);

/// Gives the bytes of files: from the disk, as an editor holds them, or from a game's archive.
///
/// Nothing that is read from an archive touches the disk. Its paths lead from the archive's root, as in
/// "assets/hero.png", and stand wherever the disk's would be absolute. They cannot be told from relative ones, so a
/// level from an archive has all its paths resolved as it is read, and keeps no `folder` to resolve them from again.
class Reader {
public:
    using Read = std::function<Result<std::string>(const std::string& path)>;

    /// Of the disk.
    Reader();
    /// Of files that lie on the disk, but whose bytes come from `read`. Their paths are absolute.
    template <class Function>
        requires(!std::is_same_v<Function, Reader> && std::is_convertible_v<Function, Read>)
    Reader(Function read) : read_(std::move(read)) {}

    static Reader of_archive(Read read, std::string level_folder = "");

    Result<std::string> operator()(const std::string& path) const { return read_(path); }
    bool is_archive() const { return is_archive_; }
    /// Of an archive: where the level that is read from it lies.
    const std::string& level_folder() const { return level_folder_; }
    bool has(const std::string& path) const;
    /// As `files::absolute`, or for an archive only with `.` and `..` resolved.
    std::string absolute(const std::string& path) const;

private:
    Read read_;
    bool is_archive_ = false;
    std::string level_folder_;
};

}  // namespace apsis::files
