#pragma once

#include <optional>
#include "core/base/files.h"

namespace apsis {

/// One file, and what it held when the editor last read or wrote it. Versions are told apart by their bytes, never by
/// their dates.
class FileWatch {
public:
    /// Nothing stands for a file that is not there.
    using Version = std::optional<std::size_t>;

    FileWatch() = default;
    FileWatch(std::string path, Version known) : path_(std::move(path)), known_(known), noticed_(known) {}

    const std::string& path() const { return path_; }
    Version known() const { return known_; }

    /// True once for each new version, and for a removal. While nothing changes it costs one `stat`.
    bool notice();
    /// As of the last `notice`.
    bool is_missing() const { return !noticed_; }
    /// Whether the file now holds bytes other than the known ones, which a write would destroy.
    bool differs() const;

private:
    Version on_disk() const;

    std::string path_;
    Version known_;
    Version noticed_;
    std::optional<files::Stamp> stamp_;
};

}  // namespace apsis
