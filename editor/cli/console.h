#pragma once

#include <cstdio>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/work_progress.h"
#include "core/format/level_file.h"

namespace apsis::cli {

enum class Status {
    success = 0,
    no = 1,           ///< There are errors, conflicts or differences, or a level was not won.
    failed = 2,       ///< Bad usage, unreadable input or a failed write.
    cancelled = 130,  ///< By Ctrl+C. It is what shells report for that.
};

/// Where a command's results and messages go.
struct Console {
    std::FILE* out = stdout;
    std::FILE* err = stderr;
    mutable bool shows_passing_line = false;

    void result(std::string_view line) const;
    void message(std::string_view line) const;
    /// A message about a file that does not stop the command.
    void warning(const std::string& file, std::string_view text) const;
    Status failure(const Error& error) const;
    /// Success, or else the failure, which it reports.
    Status status_of(const Result<>& done) const;
    /// A line that the next one of any sort replaces, shown only on a terminal. An empty one clears it.
    void passing_line(std::string_view line) const;
    /// For long work, such as "Importing". Once that has proved slow, a passing line shows how far it has come. From
    /// now to the command's end, Ctrl+C stops the work where it next reports progress, and `run` says so.
    WorkProgress progress(std::string doing) const;
};

/// Whether a level may lack a picture, or another file that it names.
enum class MissingFiles { allowed, refused };

/// Loads a level that is to be used, and reports its problems. On failure, the status to exit with.
tl::expected<LevelFile, Status> load_sound_level(const std::string& path, const Console& console,
                                                 MissingFiles missing_files = MissingFiles::allowed);

}  // namespace apsis::cli
