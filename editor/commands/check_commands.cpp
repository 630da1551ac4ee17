#include "editor/commands/check_commands.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "editor/commands/cache_commands.h"
#include "editor/commands/notices.h"

namespace apsis {

const Problems& check_document(const Document& document, FileCache& cache) {
    return document.problems([&](const std::string& path) { return cache_picture(cache, path); });
}

void doubt_files(Tab& tab, const FileCache& cache) {
    tab.document.doubt_files();
    tab.checked_version.reset();
    // A look rests on whether its picture is there, and on its size, tags and timing.
    if (tab.picture_changes != cache.picture_changes) tab.spatial_cache = {};
    tab.picture_changes = cache.picture_changes;
}

bool require_no_errors(EditorState& state, std::string_view doing) {
    doubt_files(state.tab(), state.files);
    const Problems& problems = check_document(state.document(), state.files);
    const std::size_t errors = count_of(problems, Severity::error);
    if (errors == 0) return true;
    state.screen.bottom_panel = BottomPanel::problems;
    warn(state.notice, fmt::format("Mend {} before {}: {}", counted(errors, "error"), doing, problems.front().message));
    return false;
}

}  // namespace apsis
