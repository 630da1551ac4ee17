#include "editor/cli/import_finish.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/project/defaults.h"
#include "editor/convert/used_files.h"

namespace apsis::cli {
namespace {

/// `sources` are the files that the level was made from.
Result<> save_import(const Level& level, const std::string& path, const Names& sources) {
    Result<> replaceable = UsedFiles(level, sources).check_replaceable(path);
    if (!replaceable) return replaceable;
    const Result<std::string> text = write_level_for(level, path);
    if (!text) return fail(text.error());
    const Result<LevelFile> read_back = read_level(*text, path);
    if (!read_back) return fail(read_back.error());
    // A new file has no previous version, and a folder that was mistyped is not to be made.
    return files::exists(path) ? files::write_keeping_previous(path, *text) : files::write(path, *text);
}

/// The level is named after the map, lies in the project's folder for levels, and uses the project's shared files.
Result<> save_into_project(const Level& level, const ImportOptions& options, const Names& sources) {
    const Result<Project> project = load_project(*options.out);
    if (!project) return fail(project.error());
    const std::string folder = paths::join(project->folder, project->levels);
    const std::string path = paths::join(folder, paths::stem(options.file) + paths::level_ending);
    // Its name was not typed, so it may be that of a level which nobody meant to replace.
    if (files::exists(path)) return fail(path + ": it is there already. Give that path as --out to replace it.");
    return files::make_folder(folder).and_then(
        [&] { return save_import(with_project_files(level, *project), path, sources); });
}

}  // namespace

Error not_among(const std::string& what, const std::string& typed, const std::vector<std::string_view>& names) {
    return {"There is no " + what + " " + in_quotes(typed) + "." + suggestion(typed, names) +
            " --list shows those that there are."};
}

JsonObject counts_json(std::size_t tiles, std::size_t objects, std::size_t rooms, const Names& dropped,
                       const Names& warnings) {
    return JsonObject()
        .add("tiles", std::to_string(tiles))
        .add("objects", std::to_string(objects))
        .add("rooms", std::to_string(rooms))
        .add("dropped", json_line(dropped, json_string))
        .add("warnings", json_line(warnings, json_string));
}

Status finish_import(const FinishedImport& done, const ImportOptions& options, const Console& console) {
    if (!options.list) {
        const Result<> saved = is_project_path(*options.out) ? save_into_project(done.level, options, done.sources)
                                                             : save_import(done.level, *options.out, done.sources);
        if (!saved) return console.failure(saved.error());
    }
    for (const std::string& warning : done.warnings) console.warning(options.file, warning);
    console.result(done.report.line());
    return Status::success;
}

}  // namespace apsis::cli
