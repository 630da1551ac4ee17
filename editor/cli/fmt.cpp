#include "core/base/files.h"
#include "core/check/check.h"
#include "core/level/links.h"
#include "editor/cli/commands.h"

namespace apsis::cli {

Status fmt(const FmtOptions& options, const Console& console) {
    const Result<LevelFile> file = load_level(options.level);
    if (!file) return console.failure(file.error());
    for (const Problem& problem : unknown_parts(file->level)) console.message(options.level + ": " + describe(problem));

    const std::string path = options.out.value_or(file->path);
    const Result<std::string> text = write_level_for(file->level, path);
    if (!text) return console.failure(text.error());
    const bool canonical = !options.out && files::read(path) == *text;
    if (options.check) {
        if (!canonical) console.message(options.level + " is not canonical. \"apsis fmt\" would rewrite it.");
        return canonical ? Status::success : Status::no;
    }
    if (canonical) return Status::success;
    if (file->had_comments)
        console.message(options.level + ": warning: Its comments are dropped from the rewritten file.");
    const Result<> saved = files::write(path, *text);
    return saved ? Status::success : console.failure(saved.error());
}

}  // namespace apsis::cli
