#include "editor/convert/maps/world/target.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/file_names.h"

namespace apsis {
namespace {

/// Beside a world. It is hidden, so that no list of a project's files has what is in it.
constexpr const char* copies_folder = ".imported";
constexpr const char* usual_world_name = "game.world.json";

/// The target with its project and the path of its world.
Result<ImportTarget> target_in_project(const std::string& out) {
    const std::string file = project_file_at(out);
    ImportTarget target{.makes_project = !files::exists(file)};
    const std::string folder = paths::parent(file);
    const Result<Project> project =
        target.makes_project
            ? Project{.name = paths::file_name(folder), .levels = "levels", .prefabs = {"prefabs"}, .folder = folder}
            : load_project(file);
    if (!project) return fail(project.error());
    target.project = *project;
    target.levels_folder = paths::join(folder, project->levels);
    target.world_path = project->resolve(project->world.empty() ? usual_world_name : project->world);
    if (!project->world.empty() || target.makes_project) return target;
    // A project with no world plays all the levels in its folder, and is to go on doing so.
    const Result<std::vector<ListedLevel>> levels = listed_in(file);
    if (!levels) return fail(levels.error());
    for (const ListedLevel& level : *levels)
        target.world.levels.push_back({level.id, paths::relative(level.path, folder)});
    return target;
}

Result<ImportTarget> target_in_world(const std::string& out) {
    ImportTarget target{.world_path = files::absolute(out)};
    target.levels_folder = paths::parent(target.world_path);
    // A folder that was mistyped is not to be made.
    if (!files::is_folder(target.levels_folder)) return fail(out + ": cannot be written: its folder is not there.");
    const std::optional<std::string> file = find_project(target.world_path);
    if (!file) return target;
    const Result<Project> project = load_project(*file);
    if (!project) return fail(project.error());
    target.project = *project;
    return target;
}

Result<ImportTarget> target_with_world(const std::string& out) {
    Result<ImportTarget> target = is_world_path(out) ? target_in_world(out) : target_in_project(out);
    if (!target || !files::exists(target->world_path)) return target;
    Result<LevelList> world = load_world(target->world_path);
    if (!world) return fail(world.error());
    target->world = std::move(*world);
    return target;
}

KeptImport new_record(const ImportTarget& target, const std::string& source) {
    const std::string folder = paths::parent(target.world_path);
    const std::string id = unused_name(
        paths::safe_stem(paths::stem(source)),
        [&](const std::string& name) { return std::ranges::count(target.world.imports, name, &KeptImport::id) > 0; },
        '-');
    return {.id = id,
            .source = paths::relative(source, folder),
            .copies = std::string(copies_folder) + "/" + paths::stem(target.world_path) + "/" + id};
}

/// A world may come from anybody, and copies are written without a look at what they replace.
Result<> check_copies_of(const KeptImport& kept, const ImportTarget& target) {
    const bool is_in_its_place =
        target.resolve(kept.copies).find("/" + std::string(copies_folder) + "/") != std::string::npos;
    if (is_in_its_place) return {};
    return fail(target.world_path + ": the \"copies\" of the import " + in_quotes(kept.id) +
                " must lie in a folder called " + copies_folder + ".");
}

}  // namespace

std::string ImportTarget::resolve(const std::string& path) const {
    return paths::join(paths::parent(world_path), path);
}

bool is_import_target(const std::string& out) {
    return is_world_path(out) || is_project_path(out);
}

Result<ImportTarget> import_target(const std::string& out, const std::string& source) {
    Result<ImportTarget> target = target_with_world(out);
    if (!target) return target;
    const std::string path = files::absolute(source);
    const std::vector<KeptImport>& imports = target->world.imports;
    auto same = std::ranges::find_if(imports, [&](const KeptImport& kept) {
        return files::real_path(target->resolve(kept.source)) == files::real_path(path);
    });
    // A source that is gone has been moved, if this one has its name.
    if (same == imports.end()) {
        same = std::ranges::find_if(imports, [&](const KeptImport& kept) {
            return paths::file_name(kept.source) == paths::file_name(path) &&
                   !files::exists(target->resolve(kept.source));
        });
    }
    target->kept = same == imports.end() ? new_record(*target, path) : *same;
    target->kept.source = paths::relative(path, paths::parent(target->world_path));
    return check_copies_of(target->kept, *target).and_then([&] { return target; });
}

Result<Names> import_sources_of(const std::string& world_or_project) {
    return target_with_world(world_or_project).map([](const ImportTarget& target) {
        Names sources;
        for (const KeptImport& kept : target.world.imports) sources.push_back(target.resolve(kept.source));
        return sources;
    });
}

}  // namespace apsis
