#include <algorithm>
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/check/check.h"
#include "core/format/level_list.h"
#include "editor/cli/commands.h"
#include "editor/convert/bundle.h"

namespace apsis::cli {

Status export_file(const ExportOptions& options, const Console& console) {
    if (options.out.empty()) return console.failure({"--out needs a path."});
    const auto listed = list_levels(options.file);
    if (!listed) return console.failure(listed.error());
    std::vector<BundledLevel> levels;
    for (const ListedLevel& level : *listed) {
        const auto file = load_sound_level(level.path, console);
        if (!file) return file.error();
        levels.push_back({level.id, file->level});
        for (const Problem& problem : check_goals(file->level, ids_of(*listed)))
            console.message(level.path + ": " + describe(problem));
    }
    const Result<> exported = export_bundle(levels, options.out);
    return exported ? Status::success : console.failure(exported.error());
}

}  // namespace apsis::cli
