#include "editor/document/document.h"

#include "core/base/files.h"
#include "core/base/paths.h"

namespace apsis {

Document::Document(LevelFile file)
    : history_(std::move(file.level)), path_(std::move(file.path)), has_comments_(file.had_comments) {}

const Entity* Document::selected() const {
    return selection().size() == 1 ? level().entities().find(*selection().begin()) : nullptr;
}

void Document::commit_preview(std::string label) {
    if (preview_) commit(std::move(label), *preview_);
}

void Document::commit(std::string label, Edit edit, bool merge) {
    preview_.reset();
    std::erase_if(edit.selection, [&](const EntityKey& key) { return !edit.level.entities().find(key); });
    Selection before = std::exchange(selection_, edit.selection);
    if (edit.level != committed()) history_.push(std::move(label), std::move(edit), std::move(before), merge);
}

void Document::undo() {
    preview_.reset();
    if (!history_.can_undo()) return;
    selection_ = history_.current().selection_before;
    history_.undo();
}

void Document::redo() {
    preview_.reset();
    if (!history_.next()) return;
    history_.redo();
    selection_ = history_.current().edit.selection;
}

std::string Document::title() const {
    if (!path_.empty()) return paths::stem(path_);
    return committed().settings().name.empty() ? "Untitled" : committed().settings().name;
}

Result<> Document::save(const Level& level, const std::string& path) {
    if (Result<> saved = save_level(level, path); !saved) return saved;
    history_.amend(level);
    path_ = files::absolute(path);
    has_comments_ = false;
    saved_revision_ = history_.current().revision;
    forget_problems();
    return {};
}

const Problems& Document::problems(const ImageProbe& probe) const {
    if (checked_revision_ != history_.current().revision) {
        problems_ = check_level(committed(), probe);
        checked_revision_ = history_.current().revision;
    }
    return problems_;
}

}  // namespace apsis
