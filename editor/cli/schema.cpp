#include "editor/convert/schemas/schema.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/cli/commands.h"

namespace apsis::cli {

Status schema(const SchemaOptions& options, const Console& console) {
    if (!options.out) {
        if (options.kind.empty())
            return console.failure({"Name a kind of file: " + one_of(schema_kinds) + "; or give --out."});
        console.result(trimmed(options.kind == "reference" ? field_reference() : schema_of(options.kind)));
        return Status::success;
    }
    Result<> done = files::make_folder(*options.out);
    for (const std::string_view kind : schema_kinds) {
        if (done) done = files::write(paths::join(*options.out, std::string(kind) + ".schema.json"), schema_of(kind));
    }
    return console.status_of(done);
}

}  // namespace apsis::cli
