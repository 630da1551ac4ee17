#include "editor/commands/undo_commands.h"

#include <fmt/core.h>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/commands/notices.h"
#include "editor/commands/shared_file_commands.h"

namespace apsis {
namespace {

/// A reload of a prefab is undone only in the prefab's own tab, where it can be seen.
bool is_in_reach(const Document& shown, const AnyDocument& document, const StepMark& mark) {
    if (&document == &shown) return true;
    return !mark.is_from_outside && (mark.origin == shown.identity() || shown.uses(document.path()));
}

bool can_redo_from(const Document& shown, const AnyDocument& document, const StepMark& mark) {
    return mark.time > shown.last_command_at() && is_in_reach(shown, document, mark);
}

void add_part(ListedStep& listed, const Document& shown, const AnyDocument& document, std::size_t step) {
    listed.mark = document.mark(step);
    listed.is_undone = step >= document.steps_done();
    if (&document == &shown) {
        listed.own = &shown.history().steps()[step + 1];
    } else {
        listed.files.push_back(document.path());
    }
}

/// With the parts that are next to be undone or redone in their documents. Those that lie deeper are left out.
ListedStep step_at(const EditorState& state, StepTime time) {
    ListedStep listed;
    for (const AnyDocument* document : state.documents()) {
        const StepMark* done = document->last_done();
        const StepMark* undone = document->first_undone();
        if (done && done->time == time) add_part(listed, state.document(), *document, document->steps_done() - 1);
        if (undone && undone->time == time) add_part(listed, state.document(), *document, document->steps_done());
    }
    return listed;
}

int part_count(const ListedStep& step) {
    return static_cast<int>(step.files.size()) + (step.own ? 1 : 0);
}

/// A document in which a part of the step lies under newer steps, or null.
const AnyDocument* burying(const EditorState& state, const StepMark& mark) {
    if (mark.documents == 1) return nullptr;
    for (const AnyDocument* document : state.documents()) {
        for (std::size_t step = 0; step + 1 < document->steps_done(); ++step) {
            if (document->mark(step).time == mark.time) return document;
        }
    }
    return nullptr;
}

std::string name_of_file(const std::string& path) {
    return path.empty() ? "an untitled level" : paths::file_name(path);
}

/// A step that was made from another tab may be a surprise, so it is named.
void tell_if_from_elsewhere(EditorState& state, std::string_view did, const ListedStep& step) {
    if (step.own || step.mark.origin == state.document().identity()) return;
    tell(state.notice, fmt::format("{} {} in {}", did, in_quotes(step.mark.label), name_of_file(step.files.front())));
}

/// Returns whether it could.
bool undo_step(EditorState& state, const ListedStep& step) {
    if (const AnyDocument* other = burying(state, step.mark)) {
        warn(state.notice, fmt::format("{} also changed {}, which has newer changes. Undo those first.",
                                       in_quotes(step.mark.label), name_of_file(other->path())));
        return false;
    }
    const StepTime now = next_step_time();
    for (AnyDocument* document : state.documents()) {
        const StepMark* done = document->last_done();
        if (done && done->time == step.mark.time) document->undo(now, part_count(step));
    }
    tell_if_from_elsewhere(state, "Undid", step);
    return true;
}

void redo_step(EditorState& state, const ListedStep& step) {
    const StepTime now = next_step_time();
    for (AnyDocument* document : state.documents()) {
        const StepMark* undone = document->first_undone();
        if (undone && undone->time == step.mark.time) document->redo(now, part_count(step));
    }
    tell_if_from_elsewhere(state, "Redid", step);
}

void undo_later_than(EditorState& state, StepTime time) {
    for (auto step = step_to_undo(state); step && step->mark.time > time; step = step_to_undo(state)) {
        const bool is_undone = undo_step(state, *step);
        if (!is_undone) return;
    }
}

/// What was undone last is redone first, so the times run backwards.
void redo_as_far_as(EditorState& state, StepTime time) {
    for (auto step = step_to_redo(state); step && step->mark.time >= time; step = step_to_redo(state))
        redo_step(state, *step);
}

}  // namespace

std::optional<ListedStep> step_to_undo(const EditorState& state) {
    std::optional<StepTime> newest;
    for (const AnyDocument* document : state.documents()) {
        const StepMark* mark = document->last_done();
        if (mark && is_in_reach(state.document(), *document, *mark)) newest = std::max(newest.value_or(0), mark->time);
    }
    if (!newest) return std::nullopt;
    return step_at(state, *newest);
}

std::optional<ListedStep> step_to_redo(const EditorState& state) {
    std::optional<StepTime> newest;
    for (const AnyDocument* document : state.documents()) {
        const StepMark* mark = document->first_undone();
        if (mark && can_redo_from(state.document(), *document, *mark))
            newest = std::max(newest.value_or(0), mark->time);
    }
    if (!newest) return std::nullopt;
    ListedStep step = step_at(state, *newest);
    // One of its files may have been edited or closed since, and half a command is not redone.
    if (part_count(step) != step.mark.documents) return std::nullopt;
    return step;
}

std::vector<ListedStep> listed_steps(const EditorState& state) {
    const Document& shown = state.document();
    std::map<StepTime, ListedStep> done;
    std::map<StepTime, ListedStep, std::greater<>> undone;
    for (const AnyDocument* document : state.documents()) {
        const std::size_t cursor = document->steps_done();
        for (std::size_t end = cursor; end > 0 && is_in_reach(shown, *document, document->mark(end - 1)); --end)
            add_part(done[document->mark(end - 1).time], shown, *document, end - 1);
        for (std::size_t step = cursor;
             step < document->step_count() && can_redo_from(shown, *document, document->mark(step)); ++step)
            add_part(undone[document->mark(step).time], shown, *document, step);
    }
    std::vector<ListedStep> steps;
    steps.reserve(done.size() + undone.size());
    for (auto& entry : done) steps.push_back(std::move(entry.second));
    for (auto& entry : undone) steps.push_back(std::move(entry.second));
    return steps;
}

void undo(EditorState& state) {
    keep_documents_in_step(state);
    const std::optional<ListedStep> step = step_to_undo(state);
    if (!step) return;
    undo_step(state, *step);
    const History& history = state.document().history();
    if (step->own && !history.can_undo() && history.has_dropped_steps())
        warn(state.notice, "Undo goes back no further: older steps were dropped to save memory.");
    keep_documents_in_step(state);
}

void redo(EditorState& state) {
    keep_documents_in_step(state);
    if (const std::optional<ListedStep> step = step_to_redo(state)) redo_step(state, *step);
    keep_documents_in_step(state);
}

void go_to_step(EditorState& state, std::size_t steps_done) {
    keep_documents_in_step(state);
    const std::vector<ListedStep> steps = listed_steps(state);
    if (steps_done == 0) {
        undo_later_than(state, 0);
    } else if (steps_done <= steps.size() && steps[steps_done - 1].is_undone) {
        redo_as_far_as(state, steps[steps_done - 1].mark.time);
    } else if (steps_done <= steps.size()) {
        undo_later_than(state, steps[steps_done - 1].mark.time);
    }
    keep_documents_in_step(state);
}

}  // namespace apsis
