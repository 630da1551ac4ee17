#pragma once

#include <optional>

#include "core/check/check.h"
#include "core/check/checker.h"
#include "core/format/level_file.h"
#include "editor/document/history.h"
#include "editor/document/selection.h"
#include "editor/document/storage.h"

namespace apsis {

/// A level that is being edited: its history, its selection, and the file that it belongs to.
class Document {
public:
    /// With an empty path, it is untitled.
    explicit Document(LevelFile file);

    /// What is on screen: the preview while there is one, and otherwise the committed level.
    const Level& level() const { return preview_ ? preview_->level : committed(); }
    const Level& committed() const { return history_.current().edit.level; }
    const History& history() const { return history_; }

    const Selection& selection() const { return preview_ ? preview_->selection : selection_; }
    void select(Selection selection) { selection_ = std::move(selection); }
    /// The selected entity, if there is exactly one.
    const Entity* selected() const;

    /// The committed level and selection, to make an edit from.
    Edit draft() const { return {committed(), selection_}; }

    /// Shows an edit without recording it. A drag previews each frame, and commits once.
    void preview(Edit edit);
    bool previewing() const { return preview_.has_value(); }
    void drop_preview() { preview_.reset(); }
    void commit_preview(std::string label);
    /// Runs a command with its commit turned into a preview. A slider shows any command's effect in this way.
    void rehearse(const std::function<void()>& command);

    /// Records one step of history, unless the level is unchanged. With `merge`, it joins a last step of the same
    /// label.
    void commit(std::string label, Edit edit, bool merge = false);
    void undo();
    void redo();
    /// Undoes or redoes as far as a place in `history().steps()`.
    void go_to(std::size_t step);

    /// Tells this document from every other, in any run of the editor.
    const std::string& identity() const { return identity_; }
    /// Changes whenever the committed level does.
    int version() const { return version_; }

    const std::string& path() const { return storage_.path(); }
    const Storage& storage() const { return storage_; }
    std::string title() const;
    /// Whether it differs from what was last read or written.
    bool edited() const { return history_.current().revision != saved_revision_; }
    /// The same, or its file is gone.
    bool unsaved() const { return edited() || storage_.file().is_missing(); }
    void mark_edited() { saved_revision_ = -1; }

    /// True once for each time that its file changes outside, or goes.
    bool notice_outside_change() { return !path().empty() && storage_.file().notice(); }
    /// Takes up the shared files that have changed outside, and returns their paths.
    Names follow_shared_files();
    /// Takes its file as it now is, as a step that can be undone.
    void reload(LevelFile file);

    /// Writes the shared files that have been edited.
    Result<> save_shared() { return storage_.save_shared(committed().settings()); }
    /// Counts as saved, now that `level` is in that file. It is the committed one but for where its paths lead.
    void take_written(const Level& level, FileWatch file);

    /// Of the committed level.
    const Problems& problems(const ImageProbe& probe = {}) const { return checker_.problems(committed(), probe); }
    /// Files that the level names may have come or gone.
    void doubt_files() { checker_.doubt_files(); }

private:
    Storage storage_;
    History history_;
    Selection selection_;
    std::optional<Edit> preview_;
    bool rehearsing_ = false;
    std::string identity_;
    int version_ = 0;
    int saved_revision_ = 0;
    mutable Checker checker_;
};

}  // namespace apsis
