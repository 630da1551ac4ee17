#include "editor/document/any_document.h"

#include "editor/document/edits.h"

namespace apsis {

AnyDocument::AnyDocument(FileWatch file) : file_(std::move(file)), identity_(fresh_id({})) {}

const StepMark* AnyDocument::last_done() const {
    return steps_done() > 0 ? &mark(steps_done() - 1) : nullptr;
}

const StepMark* AnyDocument::first_undone() const {
    return steps_done() < step_count() ? &mark(steps_done()) : nullptr;
}

void AnyDocument::undo(StepTime now, int documents) {
    if (!last_done()) return;
    StepMark& undone = mark_to_change(steps_done() - 1);
    undone.time = now;
    undone.documents = documents;
    step_back();
    note_change();
}

void AnyDocument::redo(StepTime now, int documents) {
    if (!first_undone()) return;
    StepMark& redone = mark_to_change(steps_done());
    redone.time = now;
    redone.documents = documents;
    step_forward();
    note_change();
}

}  // namespace apsis
