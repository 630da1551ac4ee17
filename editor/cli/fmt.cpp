#include "core/base/files.h"
#include "core/check/check.h"
#include "core/format/encoding.h"
#include "core/format/level_list.h"
#include "core/merge/canonical.h"
#include "editor/cli/commands.h"
#include "editor/cli/inputs.h"
#include "editor/convert/used_files.h"

namespace apsis::cli {
namespace {

void warn_of_comments(const std::string& path, const Console& console) {
    console.warning(path, "Its comments are dropped from the rewritten file.");
}

/// Reads a level or a prefab, and reports what in it is not understood. It takes the bytes, which may be many.
Result<LevelFile> read_to_rewrite(std::string bytes, const std::string& path, FileFormat format,
                                  const Console& console) {
    Result<LevelFile> file = read_level(std::move(bytes), path, format);
    if (!file) return file;
    for (const Problem& problem : unknown_parts(file->level)) console.message(path + ": " + describe(problem));
    return file;
}

Result<std::string> rewritten(const std::string& path, const Console& console) {
    Result<std::string> bytes = files::read(path);
    if (!bytes) return bytes;
    const FileFormat format = format_of(*bytes);
    if (!holds_entities(format)) return canonical_text(*bytes, path, format);
    return read_to_rewrite(std::move(*bytes), path, format, console).and_then([&](const LevelFile& file) {
        return write_level_for(file.level, path, format);
    });
}

Status fmt_in_place(const std::string& path, bool only_looks, const Console& console) {
    const Result<std::string> text = rewritten(path, console);
    if (!text) return console.failure(text.error());
    Result<std::string> bytes = files::read(path);
    if (bytes == *text) return Status::success;
    if (only_looks) {
        console.message(path + " is not canonical. \"apsis fmt\" would rewrite it.");
        return Status::no;
    }
    if (has_comments(std::move(bytes).and_then(decode_text).value_or(""))) warn_of_comments(path, console);
    return console.status_of(files::write(path, *text));
}

Result<> fmt_to(const std::string& out, const std::string& given, const Console& console) {
    const Result<std::string> path = level_meant_by(given, std::nullopt);
    if (!path) return fail(path.error());
    Result<std::string> bytes = files::read(*path);
    if (!bytes) return fail(bytes.error());
    const FileFormat format = format_of(*bytes);
    if (!holds_entities(format)) return fail(given + ": --out is only for a level or a prefab.");
    const Result<LevelFile> file = read_to_rewrite(std::move(*bytes), *path, format, console);
    if (!file) return fail(file.error());
    const Result<std::string> text = write_level_for(file->level, out, format);
    if (!text) return fail(text.error());
    if (!files::is_same_file(out, *path)) {
        Result<> replaceable = UsedFiles(file->level, {}).check_replaceable(out);
        if (!replaceable) return replaceable;
    }
    if (file->had_comments) warn_of_comments(*path, console);
    return files::write(out, *text);
}

}  // namespace

Status fmt(const FmtOptions& options, const Console& console) {
    if (options.out) {
        const std::string& given = options.files.front();
        const bool is_one_level = options.files.size() == 1 && (!lists_levels(given) || is_bundle_path(given));
        if (!is_one_level)
            return console.failure({"--out is for one level or prefab. The rest are rewritten in place."});
        return console.status_of(fmt_to(*options.out, given, console));
    }
    const Result<Names> all = files_meant_by(options.files);
    if (!all) return console.failure(all.error());
    Status worst = Status::success;
    for (const std::string& path : *all) worst = std::max(worst, fmt_in_place(path, options.check, console));
    return worst;
}

}  // namespace apsis::cli
