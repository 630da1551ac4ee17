#include "editor/document/handover.h"

namespace apsis {

Result<Document> as_tab_document(SharedDocument shared, const files::Reader& reader) {
    const auto level_of = [&](const SharedText& text) -> Result<Level> {
        if (!text) return fail(shared.path() + ": there is no such file.");
        return read_level_or_prefab(*text, shared.path(), reader).map(&LevelFile::level);
    };
    Result<Level> start = level_of(shared.text());
    if (!start) return fail(start.error());
    const bool was_edited = shared.edited();
    const Level saved = was_edited ? level_of(shared.saved_text()).value_or(emptied(*start)) : *start;

    std::vector<std::pair<StepMark, Level>> undone;
    for (SharedDocument ahead = shared; ahead.first_undone();) {
        const StepMark mark = *ahead.first_undone();
        ahead.redo();
        Result<Level> after = level_of(ahead.text());
        if (!after) break;
        undone.emplace_back(mark, std::move(*after));
    }
    std::deque<std::pair<StepMark, Level>> steps;
    while (shared.last_done()) {
        const StepMark mark = *shared.last_done();
        shared.undo();
        Result<Level> before = level_of(shared.text());
        if (!before) break;
        steps.emplace_front(mark, *start);
        start = std::move(before);
    }
    Document document({*start});
    for (const auto& [mark, level] : steps) document.replace(mark, level);
    const std::size_t done = document.steps_done();
    for (const auto& [mark, level] : undone) document.replace(mark, level);
    while (document.steps_done() > done) document.undo(document.last_done()->time, document.last_done()->documents);
    document.take_saved(saved, shared.file());
    // Its shared files can make the saved text read as the edited one does, as when a field has been renamed.
    if (was_edited && !document.edited()) document.mark_edited();
    return document;
}

SharedDocument as_closed_document(const Document& document) {
    SharedDocument closed = SharedDocument::read(document.path());
    const std::deque<History::Step>& steps = document.history().steps();
    for (std::size_t i = 1; i < steps.size(); ++i) {
        if (steps[i].documents == 1) continue;
        const Result<std::string> before = file_text_of(steps[i - 1].edit.level, document.path());
        const Result<std::string> after = file_text_of(steps[i].edit.level, document.path());
        if (before && after) closed.add_past_step(steps[i], *before, *after, i <= document.history().cursor());
    }
    return closed;
}

}  // namespace apsis
