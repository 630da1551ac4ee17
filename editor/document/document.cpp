#include "editor/document/document.h"
#include "core/base/paths.h"
#include "core/level/settle.h"
#include "editor/document/edits.h"

namespace apsis {

Document::Document(LevelFile file) : storage_(file), history_(std::move(file.level)), identity_(fresh_id({})) {}

const Entity* Document::selected() const {
    return selection().size() == 1 ? level().entities().find(*selection().begin()) : nullptr;
}

void Document::preview(Edit edit) {
    edit.level = settled(committed(), std::move(edit.level));
    preview_ = std::move(edit);
}

void Document::commit_preview(std::string label) {
    if (preview_) commit(std::move(label), *preview_);
}

void Document::rehearse(const std::function<void()>& command) {
    preview_ = draft();
    rehearsing_ = true;
    command();
    rehearsing_ = false;
}

void Document::commit(std::string label, Edit edit, bool merge) {
    edit.level = settled(committed(), std::move(edit.level));
    EntityList::Hint hint;
    if (edit.selection != selection_ || !EntityList::surely_same_keys(edit.level.entities(), committed().entities()))
        edit.selection.erase_if([&](const EntityKey& key) { return !edit.level.entities().find(key, hint); });
    if (rehearsing_) {
        preview_ = std::move(edit);
        return;
    }
    preview_.reset();
    Selection before = std::exchange(selection_, edit.selection);
    if (edit.level == committed()) return;
    storage_.track(edit.level.settings());
    history_.push(std::move(label), std::move(edit), std::move(before), merge);
    ++version_;
}

void Document::undo() {
    preview_.reset();
    if (!history_.can_undo()) return;
    selection_ = history_.current().selection_before;
    history_.undo();
    ++version_;
}

void Document::redo() {
    preview_.reset();
    if (!history_.next()) return;
    history_.redo();
    selection_ = history_.current().edit.selection;
    ++version_;
}

void Document::go_to(std::size_t step) {
    while (history_.cursor() > step) undo();
    while (history_.cursor() < step && history_.next()) redo();
}

std::string Document::title() const {
    if (!path().empty()) return paths::stem(path());
    return committed().settings().name.empty() ? "Untitled" : committed().settings().name;
}

Names Document::follow_shared_files() {
    const Level before = committed();
    Names followed = storage_.follow_shared(history_);
    if (!before.same_settings(committed())) ++version_;
    return followed;
}

void Document::reload(LevelFile file) {
    storage_ = Storage(file);
    commit("Reload", {std::move(file.level), selection_});
    saved_revision_ = history_.current().revision;
}

void Document::take_written(const Level& level, FileWatch file) {
    storage_.take_written(std::move(file));
    history_.amend(level);
    saved_revision_ = history_.current().revision;
    ++version_;
}

}  // namespace apsis
