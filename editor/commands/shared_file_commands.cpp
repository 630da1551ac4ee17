#include "editor/commands/shared_file_commands.h"

#include "editor/commands/tab_files.h"

namespace apsis {
namespace {

using FileTexts = std::map<std::string, std::string>;

/// The texts of the documents that are wanted, and of all other files from the disk.
files::Reader snapshot_of(const EditorState& state, bool (*is_wanted)(const AnyDocument&)) {
    std::map<std::string, SharedText> texts;
    for (const auto& [path, document] : state.shared.all) {
        if (document.text() && is_wanted(document)) texts[path] = document.text();
    }
    std::map<std::string, Level> levels;
    for (const auto& tab : state.tabs.all) {
        const Document& document = tab->document;
        if (is_wanted(document)) levels.try_emplace(document.path(), document.committed());
    }
    return [texts = std::move(texts), levels = std::move(levels)](const std::string& named) -> Result<std::string> {
        const std::string path = files::absolute(named);
        if (levels.contains(path)) return file_text_of(levels.at(path), path);
        if (texts.contains(path)) return *texts.at(path);
        return files::read_named(path);
    };
}

files::Reader with_texts(files::Reader reader, const FileTexts& texts) {
    return [reader = std::move(reader), &texts](const std::string& named) -> Result<std::string> {
        const auto found = texts.find(files::absolute(named));
        return found == texts.end() ? reader(named) : found->second;
    };
}

/// It is read when first needed.
SharedDocument& shared_document(SharedDocuments& shared, const std::string& path) {
    if (!shared.find(path)) shared.all.emplace(path, SharedDocument::read(path));
    return shared.all.at(path);
}

void read_missing_documents(EditorState& state, const Document& document) {
    for (const std::string& path : document.shared_files()) {
        if (!state.find_document(path)) shared_document(state.shared, path);
    }
}

/// Makes the steps that have that time one command's, however many documents they are in.
void join_steps(EditorState& state, StepTime time) {
    std::vector<AnyDocument*> changed = state.documents();
    std::erase_if(changed,
                  [&](const AnyDocument* each) { return !each->last_done() || each->last_done()->time != time; });
    for (AnyDocument* document : changed) document->join_last_step(static_cast<int>(changed.size()));
}

void hand_in_shared_edits(EditorState& state, Document& document) {
    for (const SharedEdit& edit : document.take_shared_edits()) {
        for (const auto& [path, text] : edit.texts)
            shared_document(state.shared, files::absolute(path)).edit(edit.mark, text);
        join_steps(state, edit.mark.time);
    }
}

/// A document stays while a tab uses it, or it has work or steps to keep.
void forget_needless_documents(EditorState& state) {
    std::erase_if(state.shared.all, [&](const auto& entry) {
        const SharedDocument& document = entry.second;
        if (state.tabs.find(document.path())) return true;
        const auto uses_it = [&](const auto& tab) { return tab->document.uses(document.path()); };
        const bool has_steps_to_keep = document.step_count() > 0 && !(document.text() && document.file().is_missing());
        return !document.edited() && !has_steps_to_keep && std::ranges::none_of(state.tabs.all, uses_it);
    });
}

/// What the texts make of the documents that are open in tabs. Those that they leave as they are are left out.
Result<std::map<Document*, Level>> levels_for_tabs(EditorState& state, const FileTexts& texts,
                                                   const files::Reader& reader) {
    std::map<Document*, Level> levels;
    for (const auto& [path, text] : texts) {
        Document* document = state.find_open(path);
        if (!document || file_text_of(document->committed(), path) == text) continue;
        const Result<LevelFile> file = read_level(text, path, file_format_of(document->committed()), reader);
        if (!file) return fail(file.error());
        levels.emplace(document, file->level);
    }
    return levels;
}

void preview_changes(Document& shown, std::optional<Edit> edit, const files::Reader& reader) {
    if (edit) shown.preview(std::move(*edit));
    shown.preview({with_shared_files_read(shown.level(), reader), shown.selection()});
}

}  // namespace

files::Reader present_texts(const EditorState& state) {
    return snapshot_of(state, [](const AnyDocument&) { return true; });
}

files::Reader unsaved_texts(const EditorState& state) {
    return snapshot_of(state, [](const AnyDocument& each) { return each.edited() || !files::exists(each.path()); });
}

Result<> edit_files(EditorState& state, const std::string& label, FileChanges changes) {
    FileTexts texts;
    for (auto& [path, text] : changes.texts) texts[files::absolute(path)] = std::move(text);
    Document& shown = state.document();
    hand_in_shared_edits(state, shown);
    const files::Reader reader = with_texts(present_texts(state), texts);
    if (shown.rehearsing()) {
        preview_changes(shown, std::move(changes.shown), reader);
        return {};
    }
    const Result<std::map<Document*, Level>> levels = levels_for_tabs(state, texts, reader);
    if (!levels) return fail(levels.error());
    if (changes.shown && levels->contains(&shown))
        return fail(shown.title() + " cannot be changed both as a level and as a text.");

    const StepMark mark = shown.new_mark(label);
    shown.drop_preview();
    shown.note_command(mark);
    if (changes.shown) shown.commit_step(mark, std::move(*changes.shown));
    for (const auto& [document, level] : *levels) document->replace(mark, level);
    for (const auto& [path, text] : texts) {
        if (!state.find_open(path)) shared_document(state.shared, path).edit(mark, text);
    }
    join_steps(state, mark.time);
    keep_documents_in_step(state);
    return {};
}

void files_moved(EditorState& state, const Rewrite& new_path_of, const MendText& mend) {
    for (const auto& tab : state.tabs.all) {
        hand_in_shared_edits(state, tab->document);
        tab->document.follow_moves(new_path_of);
    }
    std::map<std::string, SharedDocument> moved;
    for (const auto& entry : state.shared.all) {
        const std::string& old_path = entry.first;
        SharedDocument document = entry.second;
        document.follow_move(new_path_of(old_path), [&](const std::string& text) { return mend(text, old_path); });
        // A file that has come to the place of a missing one takes the place of its document too.
        const bool gives_way = document.path() == old_path && moved.contains(old_path);
        if (!gives_way) moved.insert_or_assign(new_path_of(old_path), std::move(document));
    }
    state.shared.all = std::move(moved);
    keep_documents_in_step(state);
}

void follow_shared_files(EditorState& state, Tab& tab) {
    Document& document = tab.document;
    hand_in_shared_edits(state, document);
    read_missing_documents(state, document);
    const auto has_changed = [&](const std::string& path) {
        const StepTime changed_at = std::max(state.find_document(path)->changed_at(), state.shared.dropped_edits_at);
        return changed_at > document.shared_files_as_of();
    };
    if (std::ranges::none_of(document.shared_files(), has_changed)) return;
    document.read_shared_files(present_texts(state));
    read_missing_documents(state, document);
}

void keep_documents_in_step(EditorState& state) {
    for (const auto& tab : state.tabs.all) {
        hand_in_shared_edits(state, tab->document);
        read_missing_documents(state, tab->document);
    }
    follow_shared_files(state, state.tab());
    forget_needless_documents(state);
    list_unsaved_files(state);
}

}  // namespace apsis
