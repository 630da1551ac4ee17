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

void warn_of_comments(const std::string& path, const std::string& bytes, const Console& console) {
    if (has_comments(decode_text(bytes).value_or("")))
        console.warning(path, "Its comments are dropped from the rewritten file.");
}

/// Reads a level or a prefab, and reports what in it is not understood.
Result<Level> read_to_rewrite(const std::string& bytes, const std::string& path, FileFormat format,
                              const Console& console) {
    const Result<LevelFile> file = read_level(bytes, path, format);
    if (!file) return fail(file.error());
    for (const Problem& problem : unknown_parts(file->level)) console.message(path + ": " + describe(problem));
    return file->level;
}

Result<std::string> rewritten(const std::string& bytes, const std::string& path, const Console& console) {
    const FileFormat format = format_of(bytes);
    if (!holds_entities(format)) return canonical_text(bytes, path, format);
    return read_to_rewrite(bytes, path, format, console).and_then([&](const Level& level) {
        return write_level_for(level, path, format);
    });
}

Status fmt_in_place(const std::string& path, bool only_looks, const Console& console) {
    const Result<std::string> bytes = files::read(path);
    if (!bytes) return console.failure(bytes.error());
    const Result<std::string> text = rewritten(*bytes, path, console);
    if (!text) return console.failure(text.error());
    if (*text == *bytes) return Status::success;
    if (only_looks) {
        console.message(path + " is not canonical. \"apsis fmt\" would rewrite it.");
        return Status::no;
    }
    warn_of_comments(path, *bytes, console);
    return console.status_of(files::write(path, *text));
}

Result<> fmt_to(const std::string& out, const std::string& given, const Console& console) {
    const Result<std::string> path = level_meant_by(given, std::nullopt);
    if (!path) return fail(path.error());
    const Result<std::string> bytes = files::read(*path);
    if (!bytes) return fail(bytes.error());
    const FileFormat format = format_of(*bytes);
    if (!holds_entities(format)) return fail(given + ": --out is only for a level or a prefab.");
    const Result<Level> level = read_to_rewrite(*bytes, *path, format, console);
    if (!level) return fail(level.error());
    const Result<std::string> text = write_level_for(*level, out, format);
    if (!text) return fail(text.error());
    if (!files::is_same_file(out, *path)) {
        Result<> replaceable = UsedFiles(*level, {}).check_replaceable(out);
        if (!replaceable) return replaceable;
    }
    warn_of_comments(*path, *bytes, console);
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
