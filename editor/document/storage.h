#pragma once

#include "core/format/level_file.h"
#include "editor/document/file_watch.h"
#include "editor/document/history.h"

namespace apsis {

/// A level's file and its shared files, as they are on the disk.
class Storage {
public:
    explicit Storage(const LevelFile& file);

    /// Empty while the level is untitled.
    const std::string& path() const { return file_.path(); }
    FileWatch& file() { return file_; }
    const FileWatch& file() const { return file_; }

    /// Starts to watch the shared files that no settings have named before.
    void track(const Settings& settings);
    /// The texts of the shared files that have been edited in these settings, by path.
    std::map<std::string, std::string> edited_shared(const Settings& settings) const;
    /// Brings shared files that have changed outside into every step that has not edited them. Returns their paths.
    Names follow_shared(History& history);

    struct Losses {
        Names outside_changes;
        Names comments;
    };
    /// The files in which a save to `path` would destroy something that the level does not hold.
    Losses losses(const Settings& settings, const std::string& path) const;
    /// A save is these three in turn. The second is the slow one, and needs no Storage. Each file's previous version is
    /// kept.
    Result<> save_shared(const Settings& settings);
    static Result<FileWatch> write(const Level& level, const std::string& path);
    void take_written(FileWatch file);

private:
    struct Shared {
        FileWatch watch;
        std::string text;  ///< What the file holds, made canonical.
        bool has_comments = false;
    };
    static Shared as_read(const std::string& path, const Result<std::string>& bytes, std::string text);

    FileWatch file_;
    bool has_comments_;
    std::map<std::string, Shared> shared_;
};

}  // namespace apsis
