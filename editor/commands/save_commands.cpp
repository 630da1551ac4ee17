#include "editor/commands/save_commands.h"

#include <algorithm>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/reload_commands.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/commands/starter_files.h"
#include "editor/commands/tab_commands.h"

namespace apsis {
namespace {

/// What is left to do of a save, and what it has done so far.
struct Saving {
    Names waiting;
    Names saved;
    Names errors;
    Command after;
    bool errors_stop_after = true;
};

void save_next(EditorState& state, Saving saving);
void browse_to_save(EditorState& state, const Saving& saving);

void finish_saving(EditorState& state, const Saving& saving) {
    keep_documents_in_step(state);
    if (!saving.saved.empty()) tell(state.notice, "Saved " + file_names(saving.saved));
    if (saving.after && (saving.errors.empty() || !saving.errors_stop_after)) saving.after(state);
    if (saving.errors.empty()) return;
    std::string text = saving.errors.front();
    if (saving.errors.size() > 1) text += "\nNor could " + counted(saving.errors.size() - 1, "other file") + ".";
    if (!saving.saved.empty()) text += "\n\nThe rest is saved: " + file_names(saving.saved) + ".";
    show_error(state.dialogs, "Could not save", {text});
}

/// A file that cannot be written stops none of the others.
void record_write(Saving& saving, const std::string& path, const Result<>& written) {
    if (written) {
        saving.saved.push_back(path);
    } else {
        saving.errors.push_back(written.error().message);
    }
}

void go_on_after(EditorState& state, Saving saving, const std::string& path, const Result<>& written) {
    record_write(saving, path, written);
    save_next(state, std::move(saving));
}

/// Writes a tab's document, whose own path may be another or none, to `path`.
Task writing_level(const Document& document, const Folders& folders, const std::string& path, const Saving& saving) {
    const auto work = [given = document.committed(), identity = document.identity(), folders, path,
                       saving](const WorkProgress&) -> Result<Command> {
        const Result<Level> level = with_starter_files_beside(given, folders, path);
        if (!level) return fail(level.error());
        const Result<FileWatch> file =
            file_text_of(*level, path).and_then([&](const std::string& text) { return write_watched(path, text); });
        if (!file) return fail(file.error());
        files::sweep(paths::parent(file->path()));
        return [identity, saving, written = *level, watch = *file](EditorState& state) {
            for (const auto& tab : state.tabs.all) {
                if (tab->document.identity() == identity) tab->document.take_written(written, watch);
            }
            if (!written.settings().is_prefab) state.preferences.add_recent(watch.path());
            go_on_after(state, saving, watch.path(), {});
        };
    };
    const OnFailure failed = [saving, path](EditorState& state, const Error& error) {
        go_on_after(state, saving, path, fail(error));
    };
    return {.doing = "Saving " + paths::file_name(path), .writes = true, .work = work, .failed = failed};
}

/// Writes a document over its own file, whatever that holds.
Command overwriting(const std::string& path, const Saving& saving) {
    return [path, saving](EditorState& state) {
        if (const Document* open = state.find_open(path)) {
            state.effects.emplace_back(writing_level(*open, state.folders, path, saving));
        } else if (SharedDocument* shared = state.shared.find(path)) {
            go_on_after(state, saving, path, shared->write());
        }
    };
}

/// Leaves the file unsaved, and saves the rest. What was to follow the save is then not done.
Command passing_over(Saving saving) {
    saving.after = {};
    return [saving](EditorState& state) { save_next(state, saving); };
}

/// The answers to a question before a file is overwritten. Only the shown level can be saved under another name.
std::vector<Answer> answers_before_writing(const EditorState& state, const std::string& path, const Saving& saving) {
    std::vector<Answer> answers{{"Cancel", Answer::Role::cancel, passing_over(saving)}};
    const Command elsewhere = [saving](EditorState& later) { browse_to_save(later, saving); };
    if (path == state.document().path()) answers.insert(answers.begin(), {"Save as…", Answer::Role::other, elsewhere});
    return answers;
}

void ask_to_overwrite_unreadable(EditorState& state, const std::string& path, const Saving& saving, const Error& why) {
    // Enter must not be what destroys someone else's work.
    std::vector<Answer> answers = answers_before_writing(state, path, saving);
    if (answers.size() > 1) {
        answers.front().role = Answer::Role::main;
        std::ranges::reverse(answers);
    }
    answers.insert(answers.begin(), {"Overwrite", Answer::Role::other, overwriting(path, saving)});
    ask(state.dialogs, {"Overwrite the changes made outside?",
                        paths::file_name(path) +
                            " changed on disk after it was read here, and cannot be merged. What it holds now would be "
                            "kept only as a .bak file.\n\n" +
                            why.message,
                        answers});
}

/// Merges in what the file holds, and then tries again.
void merge_before_saving(EditorState& state, const std::string& path, const Saving& saving) {
    Saving again = saving;
    again.waiting.insert(again.waiting.begin(), path);
    reload_document(
        state, path, [again](EditorState& later) { save_next(later, again); },
        [path, saving](EditorState& later, const Error& why) {
            ask_to_overwrite_unreadable(later, path, saving, why);
        });
}

void ask_about_undone_change(EditorState& state, const std::string& path, const Saving& saving) {
    const Command merge = [path, saving](EditorState& later) { merge_before_saving(later, path, saving); };
    ask(state.dialogs, {"Overwrite the changes made outside?",
                        "Undo has taken out what was changed in " + paths::file_name(path) +
                            " outside the editor. It would be kept only as a .bak file.",
                        {{"Overwrite", Answer::Role::other, overwriting(path, saving)},
                         {"Cancel", Answer::Role::cancel, passing_over(saving)},
                         {"Merge them again", Answer::Role::main, merge}}});
}

void ask_to_drop_comments(EditorState& state, const std::string& path, const Saving& saving) {
    std::vector<Answer> answers = answers_before_writing(state, path, saving);
    answers.push_back({"Save", Answer::Role::main, overwriting(path, saving)});
    ask(state.dialogs,
        {"Drop the file's comments?", paths::file_name(path) + " has comments, which a save does not keep.", answers});
}

/// Saves a file that needs a question, a merge or a task. The rest are saved once that has ended.
void save_with_care(EditorState& state, const AnyDocument& document, const Saving& saving) {
    const std::string& path = document.path();
    const Document* open = state.find_open(path);
    if (open && open->edited() && !open->undone_outside_changes().empty())
        return ask_about_undone_change(state, path, saving);
    if (document.file().differs()) return merge_before_saving(state, path, saving);
    if (document.file().has_comments()) return ask_to_drop_comments(state, path, saving);
    overwriting(path, saving)(state);
}

void save_next(EditorState& state, Saving saving) {
    while (!saving.waiting.empty()) {
        const std::string path = saving.waiting.front();
        saving.waiting.erase(saving.waiting.begin());
        if (const Document* open = state.find_open(path)) return save_with_care(state, *open, saving);
        SharedDocument* shared = state.shared.find(path);
        if (!shared) continue;
        if (shared->file().differs() || shared->file().has_comments()) return save_with_care(state, *shared, saving);
        record_write(saving, path, shared->write());
    }
    finish_saving(state, saving);
}

Result<> save_to_chosen(EditorState& state, const std::string& chosen, Saving saving) {
    const std::string path = files::absolute(chosen);
    if (path == state.document().path()) {
        saving.waiting.insert(saving.waiting.begin(), path);
        save_next(state, std::move(saving));
        return {};
    }
    if (state.tabs.find(path)) return fail(paths::file_name(path) + " is open in another tab. Close that first.");
    state.effects.emplace_back(writing_level(state.document(), state.folders, path, saving));
    return {};
}

void browse_to_save(EditorState& state, const Saving& saving) {
    // The level's own name would lead back to the question whether to overwrite what has changed outside.
    const Document& document = state.document();
    const bool is_taken = !document.path().empty() && document.file().differs();
    const char* ending = document.is_prefab() ? paths::prefab_ending : paths::level_ending;
    browse(state,
           {.title = document.is_prefab() ? "Save the prefab" : "Save the level",
            .verb = "Save",
            .purpose = FileRequest::Purpose::save,
            .endings = {ending},
            .name = file_stem(document) + (is_taken ? "-mine" : "") + ending},
           [saving](EditorState& later, const std::string& path) { return save_to_chosen(later, path, saving); });
}

/// Asks for a name for each untitled level that needs one, and then shows the tab that was shown.
void save_untitled_levels(EditorState& state, std::size_t shown) {
    const auto& tabs = state.tabs.all;
    const auto next = std::ranges::find_if(
        tabs, [](const auto& tab) { return tab->document.unsaved() && tab->document.path().empty(); });
    if (next == tabs.end()) return switch_to_tab(state, shown);
    switch_to_tab(state, next - tabs.begin());
    browse_to_save(state, {.after = [shown](EditorState& later) { save_untitled_levels(later, shown); }});
}

Result<Command> read_previous_version(const std::string& path, FileFormat format) {
    const std::string previous = files::previous_version(path);
    const Result<LevelFile> file = files::read(previous).and_then(
        [&](std::string bytes) { return read_level(std::move(bytes), previous, format); });
    if (!file) return fail(file.error());
    return [level = file->level](EditorState& state) {
        Document& document = state.document();
        document.replace(document.new_mark("Go back to the previous save"),
                         with_shared_files_read(level, present_texts(state)));
        tell(state.notice, "This is the level as it was before the last save. Save to keep it, or undo.");
    };
}

}  // namespace

void save(EditorState& state, const Command& after) {
    keep_documents_in_step(state);
    save_with(state, state.tab().unsaved_files, after);
}

void save_as(EditorState& state, const Command& after) {
    keep_documents_in_step(state);
    browse_to_save(state, {.waiting = state.tab().unsaved_files, .after = after});
}

void save_with(EditorState& state, const Names& others, const Command& after) {
    const Document& document = state.document();
    Saving saving{.waiting = others, .after = after};
    const bool saves_level = document.unsaved() || others.empty();
    if (saves_level && document.path().empty()) return browse_to_save(state, saving);
    if (saves_level) saving.waiting.insert(saving.waiting.begin(), document.path());
    save_next(state, std::move(saving));
}

void save_all(EditorState& state) {
    keep_documents_in_step(state);
    Saving saving{.after = [shown = state.tabs.shown](EditorState& later) { save_untitled_levels(later, shown); },
                  .errors_stop_after = false};
    for (const AnyDocument* document : state.documents()) {
        if (document->unsaved() && !document->path().empty()) saving.waiting.push_back(document->path());
    }
    save_next(state, std::move(saving));
}

void save_within(EditorState& state, const std::string& folder, const Command& after) {
    keep_documents_in_step(state);
    save_next(state, {.waiting = unsaved_within(state, folder), .after = after});
}

Names unsaved_within(const EditorState& state, const std::string& folder) {
    Names unsaved;
    for (const AnyDocument* document : state.documents()) {
        const std::string& path = document->path();
        if (document->unsaved() && !path.empty() && paths::is_within(path, folder)) unsaved.push_back(path);
    }
    return unsaved;
}

void restore_previous_version(EditorState& state) {
    const auto work = [path = state.document().path(), format = file_format_of(state.document().committed())](
                          const WorkProgress&) { return read_previous_version(path, format); };
    state.effects.emplace_back(
        Task{.doing = "Reading the previous save", .work = work, .failed = showing_error("Could not go back")});
}

std::string file_stem(const Document& document) {
    if (!document.path().empty()) return document.title();
    std::string stem = lower_case(trimmed(document.title()));
    std::ranges::replace(stem, ' ', '-');
    return paths::safe_stem(stem);
}

std::string file_names(const Names& files) {
    std::string first = paths::file_name(files.front());
    if (files.size() == 1) return first;
    return first + " and " +
           (files.size() == 2 ? paths::file_name(files.back()) : counted(files.size() - 1, "other file"));
}

}  // namespace apsis
