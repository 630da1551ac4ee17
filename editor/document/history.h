#pragma once

#include <deque>
#include <set>

#include "core/level/level.h"
#include "editor/document/selection.h"
#include "editor/document/step.h"

namespace apsis {

/// A level, and what is selected in it.
struct Edit {
    Level level;
    Selection selection;
    bool is_posed = false;  ///< Its level is as it is seen at the document's moment, and not at rest.
};

/// A list of levels and a cursor. Undo moves the cursor, so there is no inverse code to get wrong.
class History {
public:
    struct Step : StepMark {
        Edit edit;
        Selection selection_before;
        StepTime shared_files_as_of = 0;  ///< Its level holds them as they were then.
        int revision = 0;                 ///< No two steps ever have the same.
        std::size_t bytes = 0;            ///< Roughly, what it does not share with the step before.
    };

    /// Past `max_bytes`, the oldest steps are dropped.
    explicit History(Level first, std::size_t max_bytes = std::size_t{1} << 30U);

    const Step& current() const { return steps_[cursor_]; }
    /// The step that a redo would reach, or null.
    const Step* next() const { return cursor_ + 1 < steps_.size() ? &steps_[cursor_ + 1] : nullptr; }
    /// The step that an undo would reach, or null.
    const Step* previous() const { return can_undo() ? &steps_[cursor_ - 1] : nullptr; }
    bool can_undo() const { return cursor_ > 0; }

    /// From the oldest. The first is where history starts.
    const std::deque<Step>& steps() const { return steps_; }
    /// For a change that leaves the step meaning the same.
    Step& step(std::size_t index) { return steps_[index]; }
    std::size_t cursor() const { return cursor_; }
    bool has_dropped_steps() const { return steps_.front().revision != 0; }

    /// It fills in the revision and the bytes. With `merge`, it joins the last step if that has the same label.
    void push(Step step, bool merge = false);
    void undo() { cursor_ -= can_undo() ? 1 : 0; }
    void redo() { cursor_ += next() ? 1 : 0; }

private:
    std::deque<Step> steps_;
    std::size_t cursor_ = 0;
    std::size_t max_bytes_;
    int revisions_ = 0;
};

}  // namespace apsis
