#pragma once

#include <optional>

#include "core/check/check.h"
#include "core/check/checker.h"
#include "core/format/level_file.h"
#include "core/level/motion/carriers.h"
#include "editor/document/any_document.h"
#include "editor/document/history.h"
#include "editor/document/poser.h"
#include "editor/document/selection.h"

namespace apsis {

/// What a commit has changed in the level's mirror of its tuning and sprites files.
struct SharedEdit {
    StepMark mark;
    std::map<std::string, std::string> texts;  ///< By absolute path.
};

struct LevelChange {
    Level before;
    Level after;
};

/// A level or a prefab that is being edited in a tab: its history, its selection, and the file that it belongs to. Its
/// history holds only what its own file does. It mirrors its shared files, which are documents of their own.
class Document final : public AnyDocument {
public:
    /// With an empty path, it is untitled.
    explicit Document(LevelFile file);

    /// The level at rest: the preview while there is one, and otherwise the committed level.
    const Level& level() const { return preview_ ? preview_->level : committed(); }
    const Level& committed() const { return committed_; }
    const History& history() const { return history_; }
    bool is_prefab() const { return committed_.settings().is_prefab; }
    std::string title() const;
    /// Changes whenever the committed level does.
    int version() const { return version_; }

    /// The tick at which the level is posed for editing. It is no part of the level, and no step of history.
    int moment() const { return moment_; }
    void set_moment(int tick) { moment_ = tick; }
    /// What is taken to happen to wired things until then.
    Forecast::Wires wires() const { return wires_; }
    void set_wires(Forecast::Wires wires) { wires_ = wires; }
    /// What is on screen: `level` as it stands at the moment. It is for drawing, picking and snapping.
    const Level& shown() const { return shown_poser().posed(level(), moment_, wires_); }
    /// The same for `committed`.
    const Level& posed() const { return committed_poser_.posed(committed_, moment_, wires_); }
    /// Of `level`.
    const Forecast& forecast() const { return shown_poser().forecast(level(), wires_); }
    /// Of `level`, at the moment.
    Carriers carriers() const;

    const Selection& selection() const { return preview_ ? preview_->selection : selection_; }
    void select(Selection selection) { selection_ = std::move(selection); }
    /// The selected entity, if there is exactly one.
    const Entity* selected() const;

    /// The committed level and selection, to make an edit from.
    Edit draft() const { return {committed(), selection_}; }
    /// The same as it is seen, for an edit that goes by places in the view. A preview or a commit takes it back to
    /// rest.
    Edit posed_draft() const { return {posed(), selection_, true}; }

    /// Shows an edit without recording it. A drag previews each frame, and commits once.
    void preview(Edit edit);
    bool previewing() const { return preview_.has_value(); }
    void drop_preview() { preview_.reset(); }
    void commit_preview(std::string label);
    /// Runs a command with its commit turned into a preview. A slider shows any command's effect in this way.
    void rehearse(const std::function<void()>& command);
    bool rehearsing() const { return rehearsing_; }

    /// Records one step of history, unless the level is unchanged. With `merge`, it joins a last step of the same
    /// label. What it changes in a shared file waits for `take_shared_edits`.
    void commit(std::string label, Edit edit, bool merge = false);
    /// The mark of a command that is given now, while this document is shown.
    StepMark new_mark(std::string label) const;
    void commit_step(const StepMark& mark, Edit edit, bool merge = false);
    /// The same for a level that has been read from a text. It edits no shared file.
    void replace(const StepMark& mark, Level level);
    /// When a command last changed any document from this one. What was undone before then is not redone from here.
    StepTime last_command_at() const { return last_command_at_; }
    void note_command(const StepMark& mark) { last_command_at_ = mark.time; }

    std::size_t step_count() const override { return history_.steps().size() - 1; }
    std::size_t steps_done() const override { return history_.cursor(); }
    const StepMark& mark(std::size_t step) const override { return history_.steps()[step + 1]; }

    /// The paths of the shared files that it mirrors.
    const Names& shared_files() const { return shared_files_; }
    bool uses(const std::string& file) const;
    StepTime shared_files_as_of() const { return shared_files_as_of_; }
    /// Mirrors them afresh. It is no edit.
    void read_shared_files(const files::Reader& reader);
    /// Has a prefab drawn with a level's art. See `art_to_lend`. That is no edit either.
    void borrow_art(const SharedValue<LevelArt>& art);
    std::vector<SharedEdit> take_shared_edits() { return std::exchange(shared_edits_, {}); }

    bool edited() const override { return history_.current().revision != saved_revision_; }
    bool unsaved() const override { return edited() || file().is_missing(); }
    void mark_edited() { saved_revision_ = -1; }

    /// What its file held when that was last read or written.
    const Level& saved() const { return saved_; }
    /// The changes from outside that undo has taken out since then, which a save would destroy.
    const std::vector<LevelChange>& undone_outside_changes() const { return undone_outside_changes_; }
    /// Takes `saved` as what its file holds.
    void take_saved(Level saved, FileWatch watch);
    /// Counts as saved, now that `level` is in that file. It is the committed one but for where its paths lead.
    void take_written(const Level& level, FileWatch watch);
    /// Mends its own path, and those in every step. `new_path_of` takes and gives absolute paths.
    void follow_moves(const std::function<std::string(const std::string&)>& new_path_of);

    /// Of the committed level.
    const Problems& problems(const ImageProbe& probe = {}) const { return checker_.problems(committed(), probe); }
    /// Files that the level names may have come or gone.
    void doubt_files() { checker_.doubt_files(); }

private:
    StepMark& mark_to_change(std::size_t step) override { return history_.step(step + 1); }
    void step_back() override;
    void step_forward() override;
    void set_committed(Level level, StepTime shared_files_as_of);
    Poser& shown_poser() const { return preview_ ? preview_poser_ : committed_poser_; }
    /// As previews and history hold it: at rest, and settled.
    Edit finished(Edit edit) const;

    History history_;
    Level committed_;  ///< The current step's level, with a newer mirror of the shared files.
    Selection selection_;
    int moment_ = 0;
    Forecast::Wires wires_ = Forecast::Wires::as_they_start;
    mutable Poser committed_poser_;
    mutable Poser preview_poser_;
    std::optional<Edit> preview_;
    bool rehearsing_ = false;
    int version_ = 0;
    StepTime last_command_at_ = 0;

    Names shared_files_;
    StepTime shared_files_as_of_ = 0;
    std::vector<SharedEdit> shared_edits_;

    Level saved_;
    int saved_revision_ = 0;
    std::vector<LevelChange> undone_outside_changes_;
    mutable Checker checker_;
};

FileFormat file_format_of(const Level& level);

/// A level of the same sort that holds nothing. It is the base of a merge when the true one is not known.
Level emptied(const Level& level);

/// The text of a level's or a prefab's file at `path`.
Result<std::string> file_text_of(const Level& level, const std::string& path);

/// Reads bytes as a level or as a prefab, whichever the path's ending names.
Result<LevelFile> read_level_or_prefab(std::string bytes, const std::string& path,
                                       const files::Reader& reader = files::read_named);

}  // namespace apsis
