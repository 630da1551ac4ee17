#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "editor/document/any_document.h"

namespace apsis {

/// Null stands for a file that is not there.
using SharedText = std::shared_ptr<const std::string>;

/// A file that is edited without a tab of its own, as text: a tuning, sprites, types, or a prefab or level that is not
/// open. A change from outside is no step of its history. Undo and redo are merged round it, so they never take it
/// back.
class SharedDocument final : public AnyDocument {
public:
    SharedDocument(FileWatch file, SharedText saved);
    static SharedDocument read(const std::string& path);

    const SharedText& text() const { return text_; }
    /// What its file held when that was last read or written.
    const SharedText& saved_text() const { return saved_; }

    bool edited() const override;
    /// A file that has gone may have been moved, so a level's save does not bring it back.
    bool unsaved() const override { return edited(); }

    /// Records one step, unless the text is unchanged.
    void edit(const StepMark& mark, std::string text);
    /// Lists a step that was made while the file had a tab. It changes nothing.
    void add_past_step(const StepMark& mark, std::string before, std::string after, bool is_done);
    /// Takes the bytes that its file now holds, and as its text what has been merged from them.
    void take_from_disk(const std::string& bytes, std::string merged);
    /// Writes the text, whatever the file holds.
    Result<> write();
    /// Its file is now at `path`. Each of its texts is replaced by what `mend` makes of it.
    void follow_move(const std::string& path, const std::function<std::string(const std::string&)>& mend);

    std::size_t step_count() const override { return steps_.size(); }
    std::size_t steps_done() const override { return done_; }
    const StepMark& mark(std::size_t step) const override { return steps_[step].mark; }

private:
    struct Step {
        StepMark mark;
        SharedText before;
        SharedText after;
    };

    StepMark& mark_to_change(std::size_t step) override { return steps_[step].mark; }
    void step_back() override;
    void step_forward() override;
    /// Makes in the present text the change that leads from one text to the other. They become what it was and now is.
    void apply_change(SharedText& from, SharedText& to);
    /// The saved text itself, if the two differ only in layout.
    SharedText merged_text(std::string text) const;
    void drop_oldest_steps();

    SharedText saved_;
    SharedText text_;
    std::deque<Step> steps_;
    std::size_t done_ = 0;
};

}  // namespace apsis
