#include "core/base/files.h"
#include "core/check/check.h"
#include "editor/cli/commands.h"
#include "editor/convert/used_files.h"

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
    if (files::exists(path) && !files::is_same_file(path, file->path)) {
        const Result<> replaceable = UsedFiles(file->level, {}).check_replaceable(path);
        if (!replaceable) return console.failure(replaceable.error());
    }
    if (file->had_comments) console.warning(options.level, "Its comments are dropped from the rewritten file.");
    return console.status_of(files::write(path, *text));
}

}  // namespace apsis::cli
