#include "core/base/paths.h"
#include "editor/cli/commands.h"
#include "editor/convert/bundle.h"

namespace apsis::cli {

Status export_file(const ExportOptions& options, const Console& console) {
    if (options.out.empty()) return console.failure({"--out needs a path."});
    const auto file = load_sound_level(options.file, console);
    if (!file) return file.error();
    const Result<> exported = export_bundle(file->level, paths::stem(file->path), options.out);
    return exported ? Status::success : console.failure(exported.error());
}

}  // namespace apsis::cli
