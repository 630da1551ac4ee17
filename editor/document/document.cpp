#include "editor/document/document.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/shared_files.h"
#include "core/level/art/level_art.h"
#include "core/level/links.h"
#include "core/level/settle.h"
#include "core/sim/tick.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

using Texts = std::map<std::string, std::string>;

Names shared_files_of(const Level& level) {
    Names found = shared_paths(level.settings());
    for (std::string& path : found) path = files::absolute(path);
    return found;
}

/// The new text of each shared file that both mirror, and in which they differ.
Texts edited_shared_texts(const Settings& before, const Settings& after) {
    const bool are_same = before.player_base == after.player_base &&
                          before.sprite_libraries == after.sprite_libraries && before.art == after.art;
    if (are_same) return {};
    const Texts old_texts = shared_texts(before);
    Texts texts = shared_texts(after);
    std::erase_if(texts, [&](const auto& entry) {
        return !old_texts.contains(entry.first) || old_texts.at(entry.first) == entry.second;
    });
    return texts;
}

Level with_shared_texts(Level level, const Texts& texts) {
    if (texts.empty()) return level;
    change_settings(level, [&](Settings& settings) {
        for (const auto& [path, text] : texts) take_shared_file(settings, path, text);
    });
    return level;
}

void drop_what_is_gone(Selection& selection, const Level& level) {
    EntityList::Hint hint;
    selection.erase_if([&](const EntityKey& key) { return !level.entities().find(key, hint); });
}

}  // namespace

Document::Document(LevelFile file)
    : AnyDocument(FileWatch(file.path, file.fingerprint, file.had_comments)),
      history_(file.level),
      committed_(file.level),
      shared_files_(shared_files_of(file.level)),
      saved_(std::move(file.level)) {}

std::string Document::title() const {
    if (!path().empty()) return paths::stem(path());
    return committed().settings().name.empty() ? "Untitled" : committed().settings().name;
}

const Entity* Document::selected() const {
    return selection().size() == 1 ? level().entities().find(*selection().begin()) : nullptr;
}

Carriers Document::carriers() const {
    return moment_ > 0 ? Carriers(forecast(), moment_ * tick_seconds) : Carriers();
}

Edit Document::finished(Edit edit) const {
    if (edit.is_posed && moment_ > 0)
        edit.level = back_at_rest(committed(), posed(), edit.level, moment_ * tick_seconds, wires_);
    return {settled(committed(), std::move(edit.level)), std::move(edit.selection)};
}

void Document::preview(Edit edit) {
    preview_ = finished(std::move(edit));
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
    commit_step(new_mark(std::move(label)), std::move(edit), merge);
}

StepMark Document::new_mark(std::string label) const {
    return {.label = std::move(label), .time = next_step_time(), .origin = identity()};
}

void Document::commit_step(const StepMark& mark, Edit edit, bool merge) {
    edit = finished(std::move(edit));
    if (edit.selection != selection_ || !EntityList::surely_same_keys(edit.level.entities(), committed().entities()))
        drop_what_is_gone(edit.selection, edit.level);
    if (rehearsing_) {
        preview_ = std::move(edit);
        return;
    }
    preview_.reset();
    Selection before = std::exchange(selection_, edit.selection);
    if (edit.level == committed()) return;
    note_command(mark);

    // New settings may name a shared file that has not been read yet.
    const StepTime as_of = edit.level.same_settings(committed()) ? shared_files_as_of_ : 0;
    const Texts texts = edited_shared_texts(committed().settings(), edit.level.settings());
    if (!texts.empty()) shared_edits_.push_back({mark, texts});
    const bool changes_own_file = texts.empty() || edit.level != with_shared_texts(committed(), texts);
    if (changes_own_file) {
        history_.push({mark, edit, std::move(before), as_of}, merge);
        note_change();
    }
    set_committed(std::move(edit.level), as_of);
}

void Document::replace(const StepMark& mark, Level level) {
    preview_.reset();
    if (level == committed()) return;
    History::Step step{mark, {level, selection_}, selection_};
    drop_what_is_gone(step.edit.selection, level);
    selection_ = step.edit.selection;
    history_.push(std::move(step));
    note_change();
    set_committed(std::move(level), 0);
}

void Document::step_back() {
    const History::Step& undone = history_.current();
    if (undone.is_from_outside) undone_outside_changes_.push_back({history_.previous()->edit.level, undone.edit.level});
    preview_.reset();
    selection_ = undone.selection_before;
    history_.undo();
    set_committed(history_.current().edit.level, history_.current().shared_files_as_of);
}

void Document::step_forward() {
    history_.redo();
    const History::Step& redone = history_.current();
    if (redone.is_from_outside && !undone_outside_changes_.empty()) undone_outside_changes_.pop_back();
    preview_.reset();
    selection_ = redone.edit.selection;
    set_committed(redone.edit.level, redone.shared_files_as_of);
}

void Document::set_committed(Level level, StepTime shared_files_as_of) {
    if (!level.same_settings(committed_)) shared_files_ = shared_files_of(level);
    committed_ = std::move(level);
    shared_files_as_of_ = shared_files_as_of;
    ++version_;
}

bool Document::uses(const std::string& file) const {
    return std::ranges::find(shared_files_, file) != shared_files_.end();
}

void Document::read_shared_files(const files::Reader& reader) {
    shared_files_as_of_ = next_step_time();
    Level fresh = with_shared_files_read(committed(), reader);
    if (!fresh.same_settings(committed())) set_committed(std::move(fresh), shared_files_as_of_);
    drop_what_is_gone(selection_, committed());
}

void Document::borrow_art(const SharedValue<LevelArt>& art) {
    const Settings& settings = committed().settings();
    const bool has_its_own = settings.art && !has_lent_art(settings);
    if (has_its_own || previewing() || settings.art == art) return;
    Level dressed = committed();
    change_settings(dressed, [&](Settings& changed) { changed.art = art; });
    set_committed(std::move(dressed), shared_files_as_of_);
}

void Document::take_saved(Level saved, FileWatch watch) {
    if (saved == committed()) {
        saved_revision_ = history_.current().revision;
    } else if (saved != saved_) {
        mark_edited();
    }
    saved_ = std::move(saved);
    undone_outside_changes_.clear();
    file() = std::move(watch);
    note_change();
}

void Document::take_written(const Level& level, FileWatch watch) {
    History::Step& current = history_.step(history_.cursor());
    current.edit.level = level;
    current.shared_files_as_of = 0;
    set_committed(level, 0);
    take_saved(level, std::move(watch));
}

void Document::follow_moves(const std::function<std::string(const std::string&)>& new_path_of) {
    const auto mended = [&](const Level& level) {
        return with_paths(level, [&](const std::string& named) {
            const std::string old_path = level.settings().resolve(named);
            const std::string new_path = new_path_of(old_path);
            return new_path == old_path ? named : new_path;
        });
    };
    for (std::size_t i = 0; i < history_.steps().size(); ++i) {
        History::Step& step = history_.step(i);
        step.edit.level = mended(step.edit.level);
        step.shared_files_as_of = 0;
    }
    for (LevelChange& change : undone_outside_changes_) change = {mended(change.before), mended(change.after)};
    saved_ = mended(saved_);
    set_committed(mended(committed()), 0);
    if (!path().empty()) file().move_to(new_path_of(path()));
    note_change();
}

FileFormat file_format_of(const Level& level) {
    return level.settings().is_prefab ? prefab_format : level_format;
}

Level emptied(const Level& level) {
    return {{.folder = level.settings().folder, .is_prefab = level.settings().is_prefab}, {}};
}

Result<std::string> file_text_of(const Level& level, const std::string& path) {
    return write_level_for(level, path, file_format_of(level));
}

Result<LevelFile> read_level_or_prefab(std::string bytes, const std::string& path, const files::Reader& reader) {
    const bool is_prefab = lower_case(path).ends_with(paths::prefab_ending);
    return read_level(std::move(bytes), path, is_prefab ? prefab_format : level_format, reader);
}

}  // namespace apsis
