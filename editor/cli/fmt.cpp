#include "core/base/files.h"
#include "core/check/check.h"
#include "core/level/links.h"
#include "editor/cli/commands.h"

namespace apsis::cli {

Status fmt(const FmtOptions& options, const Console& console) {
    const Result<LevelFile> file = load_level(options.level);
    if (!file) return console.failure(file.error());
    for (const Problem& problem : check_level(file->level)) {
        if (problem.code.starts_with("unknown_")) console.message(options.level + ": " + describe(problem));
    }

    const bool canonical = files::read(file->path) == write_level(moved_to(file->level, file->level.settings().folder));
    if (options.check) {
        if (!canonical) console.message(options.level + " is not canonical. \"apsis fmt\" would rewrite it.");
        return canonical ? Status::success : Status::no;
    }
    if (canonical && !options.out) return Status::success;
    if (file->had_comments)
        console.message(options.level + ": warning: Its comments are dropped from the rewritten file.");
    const Result<> saved = save_level(file->level, options.out.value_or(file->path));
    return saved ? Status::success : console.failure(saved.error());
}

}  // namespace apsis::cli
