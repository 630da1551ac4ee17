#include "editor/convert/schemas/schema.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/project_file.h"
#include "core/format/types_file.h"
#include "editor/cli/commands.h"

namespace apsis::cli {
namespace {

/// Those of a types file, or of the one that a project names.
Result<TypeSet> load_types_for_schema(const std::string& path) {
    std::string file = path;
    if (is_project_path(path)) {
        const Result<Project> project = load_project(path);
        if (!project) return fail(project.error());
        if (project->types.empty()) return TypeSet{};
        file = project->resolve(project->types);
    }
    return files::read(file).and_then([&](std::string bytes) { return read_types(std::move(bytes), file); });
}

}  // namespace

Status schema(const SchemaOptions& options, const Console& console) {
    const Result<TypeSet> loaded = options.types ? load_types_for_schema(*options.types) : TypeSet{};
    if (!loaded) return console.failure(loaded.error());
    const TypeSet* types = loaded->types.empty() ? nullptr : &*loaded;
    if (!options.out) {
        if (options.kind.empty())
            return console.failure({"Name a kind of file: " + one_of(schema_kinds) + "; or give --out."});
        console.result(trimmed(options.kind == "reference" ? field_reference() : schema_of(options.kind, types)));
        return Status::success;
    }
    Result<> done = files::make_folder(*options.out);
    for (const std::string_view kind : schema_kinds) {
        if (done)
            done = files::write(paths::join(*options.out, std::string(kind) + ".schema.json"), schema_of(kind, types));
    }
    return console.status_of(done);
}

}  // namespace apsis::cli
