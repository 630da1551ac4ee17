#pragma once

#include "editor/document/file_watch.h"
#include "editor/document/step.h"

namespace apsis {

/// What a tab's document and a shared one have in common: a file, and steps that can be undone.
class AnyDocument {
public:
    /// Tells this document from every other, in any run of the editor.
    const std::string& identity() const { return identity_; }
    /// When its own text, or what it knows of its file, last changed.
    StepTime changed_at() const { return changed_at_; }

    /// Empty while it is untitled.
    const std::string& path() const { return file_.path(); }
    const FileWatch& file() const { return file_; }
    FileWatch& file() { return file_; }

    /// Whether it differs from what was last read or written.
    virtual bool edited() const = 0;
    /// Whether a save has anything to write.
    virtual bool unsaved() const = 0;

    /// Its steps are counted from the oldest. Those from `steps_done()` on have been undone.
    virtual std::size_t step_count() const = 0;
    virtual std::size_t steps_done() const = 0;
    virtual const StepMark& mark(std::size_t step) const = 0;
    /// Each is null if there is none.
    const StepMark* last_done() const;
    const StepMark* first_undone() const;

    /// Each moves this document alone. A command's steps in several stay together by being given the same time.
    void undo(StepTime now = next_step_time(), int documents = 1);
    void redo(StepTime now = next_step_time(), int documents = 1);
    /// Records that the last step is one of those that a command has made in so many documents.
    void join_last_step(int documents) { mark_to_change(steps_done() - 1).documents = documents; }

protected:
    explicit AnyDocument(FileWatch file);
    AnyDocument(const AnyDocument&) = default;
    AnyDocument(AnyDocument&&) = default;
    AnyDocument& operator=(const AnyDocument&) = default;
    AnyDocument& operator=(AnyDocument&&) = default;
    ~AnyDocument() = default;

    void note_change() { changed_at_ = next_step_time(); }

private:
    virtual StepMark& mark_to_change(std::size_t step) = 0;
    virtual void step_back() = 0;
    virtual void step_forward() = 0;

    FileWatch file_;
    std::string identity_;
    StepTime changed_at_ = next_step_time();
};

}  // namespace apsis
