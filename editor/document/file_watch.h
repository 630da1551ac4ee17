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
    FileWatch(std::string path, Version known, bool has_comments = false)
        : path_(std::move(path)), known_(known), noticed_(known), has_comments_(has_comments) {}
    /// Of a file that has just been read or written.
    static FileWatch of_bytes(std::string path, const std::string& bytes);

    const std::string& path() const { return path_; }
    void move_to(std::string path) { path_ = std::move(path); }
    Version known() const { return known_; }
    /// Whether the known version has comments, which a write would drop.
    bool has_comments() const { return has_comments_; }

    /// True once for each new version, and for a removal. While nothing changes it costs one `stat`.
    bool notice();
    /// As of the last `notice`.
    bool is_missing() const { return !noticed_; }
    /// Whether the file now holds bytes other than the known ones, which a write would destroy.
    bool differs() const;

    /// Why the version on the disk cannot be read, until another is noticed. Empty if it can.
    const std::string& fault() const { return fault_; }
    void set_fault(std::string fault) { fault_ = std::move(fault); }

private:
    Version on_disk() const;

    std::string path_;
    Version known_;
    Version noticed_;
    std::optional<files::Stamp> stamp_;
    bool has_comments_ = false;
    std::string fault_;
};

/// Saves a person's work, keeping the file's previous version, and starts to watch the file.
Result<FileWatch> write_watched(const std::string& path, const std::string& text);

}  // namespace apsis
