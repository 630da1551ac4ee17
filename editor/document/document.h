#pragma once

#include <optional>

#include "core/check/check.h"
#include "core/format/level_file.h"
#include "editor/document/history.h"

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
    void preview(Edit edit) { preview_ = std::move(edit); }
    bool previewing() const { return preview_.has_value(); }
    void drop_preview() { preview_.reset(); }
    void commit_preview(std::string label);

    /// Records one step of history, unless the level is unchanged. With `merge`, it joins a last step of the same
    /// label.
    void commit(std::string label, Edit edit, bool merge = false);
    void undo();
    void redo();

    const std::string& path() const { return path_; }
    std::string title() const;
    bool unsaved() const { return history_.current().revision != saved_revision_; }
    /// Whether the file has comments, which a save would drop.
    bool has_comments() const { return has_comments_; }

    /// Saves `level`, which is the committed one but for where its paths lead. On failure nothing changes.
    Result<> save(const Level& level, const std::string& path);

    /// Of the committed level.
    const Problems& problems(const ImageProbe& probe = {}) const;
    /// Files that the level names may have come or gone.
    void forget_problems() { checked_revision_ = -1; }

private:
    History history_;
    Selection selection_;
    std::optional<Edit> preview_;
    std::string path_;
    bool has_comments_;
    int saved_revision_ = 0;
    mutable Problems problems_;
    mutable int checked_revision_ = -1;
};

}  // namespace apsis
