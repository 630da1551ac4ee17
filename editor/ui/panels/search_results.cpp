#include "editor/ui/panels/search_results.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "editor/commands/search_commands.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {
namespace {

std::string tally_of(const SearchHits& hits) {
    std::string tally = hits.count == 0 ? "none" : fmt::format("{} in {}", hits.count, counted(hits.files, "file"));
    if (hits.count > hits.listed.size()) tally += fmt::format(", of which the first {} are listed", hits.listed.size());
    if (!hits.unreadable.empty())
        tally += fmt::format("; {} could not be read", counted(hits.unreadable.size(), "file"));
    return tally;
}

void hit_row(Ui& ui, const std::string& name, const SearchHit& hit, bool is_unreadable) {
    const Document& document = ui.state.document();
    const Icon icon = hit.entity ? Icon::select : Icon::file;
    const Row row{.icon = is_unreadable ? Icon::warning : icon,
                  .icon_color = is_unreadable ? colors::caution : colors::dim,
                  .text = hit.text,
                  .aside = paths::relative(hit.file, ui.state.project->file.folder),
                  .selected = hit.entity && hit.file == document.path() && document.selection().contains(*hit.entity)};
    if (list_row(ui, name, row).clicked) ui.later([hit](EditorState& state) { go_to_hit(state, hit); });
    tip(ui, hit.text,
        hit.entity ? "Click opens the file, and selects it." : "Click opens the file, or finds its uses.");
}

}  // namespace

bool search_results(Ui& ui, const Box& box, const SearchResults& results) {
    const SearchHits& hits = results.hits;
    Box title = box_at(box.min, {box.size().x, ui.px(24)});
    const bool is_closed =
        button(ui, "project.results.close", take_right(ui, title, ui.px(28)), Icon::close, "", Look::quiet);
    tip(ui, "Back to the files", "");
    paint_text(ui.theme.body, {title.min + ui.px(8, 0), title.max}, results.title + ": " + tally_of(hits), colors::dim);

    ImGui::SetCursorScreenPos(im(box.min + ui.px(0, 26)));
    push_name(results.title);
    shim::begin_child("hits", im(box.size() - ui.px(0, 26)));
    clipped_rows(ui, hits.listed.size() + hits.unreadable.size(), [&](std::size_t i) {
        const bool is_unreadable = i >= hits.listed.size();
        const SearchHit& hit = is_unreadable ? hits.unreadable[i - hits.listed.size()] : hits.listed[i];
        hit_row(ui, "project.hit." + std::to_string(i + 1), hit, is_unreadable);
    });
    gap(0);
    ImGui::EndChild();
    ImGui::PopID();
    return is_closed;
}

}  // namespace apsis::ui
