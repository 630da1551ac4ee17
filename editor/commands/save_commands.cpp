#include "editor/commands/save_commands.h"

#include <algorithm>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/commands/notices.h"
#include "editor/commands/picture_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/tab_commands.h"

namespace apsis {
namespace {

std::string file_names(const Names& files) {
    std::string names;
    for (const std::string& path : files) names += (names.empty() ? "" : " and ") + paths::file_name(path);
    return names;
}

Result<Command> write_level_file(const Level& given, const Folders& folders, const std::string& path,
                                 const Command& after) {
    const Result<Level> level = with_starter_pictures_beside(given, folders, path);
    if (!level) return fail(level.error());
    const Result<FileWatch> file = Storage::write(*level, path);
    if (!file) return fail(file.error());
    return [after, written = *level, watch = *file](EditorState& state) {
        state.document().take_written(written, watch);
        state.preferences.add_recent(watch.path());
        tell(state.notice, "Saved " + paths::file_name(watch.path()));
        if (after) after(state);
    };
}

Result<> start_saving(EditorState& state, const std::string& path, const Command& after) {
    Result<> shared = state.document().save_shared();
    if (!shared) return shared;
    const auto work = [path, after, level = state.document().committed(), folders = state.folders] {
        return write_level_file(level, folders, path, after);
    };
    state.effects.emplace_back(Task{.doing = "Saving " + paths::file_name(path), .writes = true, .work = work});
    return {};
}

Command saving_to(const std::string& path, const Command& after) {
    return [path, after](EditorState& state) {
        attempt(
            state, [&](EditorState& now) { return start_saving(now, path, after); }, showing_error("Could not save"));
    };
}

/// The question that a save to `path` needs answered first, if there is one.
std::optional<Question> question_before(const Document& document, const std::string& path, const Command& after) {
    const Storage::Losses losses = document.storage().losses(document.committed().settings(), files::absolute(path));
    const Command write = saving_to(path, after);
    const Command elsewhere = [after](EditorState& state) { save_as(state, after); };
    if (!losses.outside_changes.empty()) {
        // Enter must not be what destroys someone else's work.
        return Question{
            "Overwrite the changes made outside?",
            file_names(losses.outside_changes) +
                " changed on disk after it was read here. What it holds now would be kept only as a .bak file.",
            {{"Overwrite", Answer::Role::other, write},
             {"Cancel", Answer::Role::cancel},
             {"Save as…", Answer::Role::main, elsewhere}}};
    }
    if (losses.comments.empty()) return std::nullopt;
    return Question{"Drop the file's comments?",
                    file_names(losses.comments) + " has comments, which a save does not keep.",
                    {{"Save as…", Answer::Role::other, elsewhere},
                     {"Cancel", Answer::Role::cancel},
                     {"Save", Answer::Role::main, write}}};
}

Result<> save_to_chosen(EditorState& state, const std::string& path, const Command& after) {
    const std::optional<std::size_t> tab = state.tabs.find(files::absolute(path));
    if (tab && tab != state.tabs.shown)
        return fail(paths::file_name(path) + " is open in another tab. Close that first.");
    const std::optional<Question> question = question_before(state.document(), path, after);
    if (!question) return start_saving(state, path, after);
    ask(state.dialogs, *question);
    return {};
}

/// Saves each tab that needs it in turn, and then shows the one that was shown.
void save_the_rest(EditorState& state, std::size_t shown) {
    const auto& tabs = state.tabs.all;
    const auto next = std::ranges::find_if(tabs, [](const auto& tab) { return tab->document.unsaved(); });
    if (next == tabs.end()) return switch_to_tab(state, shown);
    switch_to_tab(state, next - tabs.begin());
    save(state, [shown](EditorState& later) { save_the_rest(later, shown); });
}

Result<Command> read_previous_version(const std::string& path) {
    const Result<LevelFile> previous = load_level(files::previous_version(path));
    if (!previous) return fail(previous.error());
    return [level = previous->level](EditorState& state) {
        state.document().commit("Go back to the previous save", {level});
        tell(state.notice, "This is the level as it was before the last save. Save to keep it, or undo.");
    };
}

}  // namespace

void save(EditorState& state, const Command& after) {
    const std::string path = state.document().path();
    if (path.empty()) return save_as(state, after);
    const std::optional<Question> question = question_before(state.document(), path, after);
    if (question) return ask(state.dialogs, *question);
    saving_to(path, after)(state);
}

void save_as(EditorState& state, const Command& after) {
    // The level's own name would lead back to the question whether to overwrite what has changed outside.
    const Document& document = state.document();
    const bool is_taken = !document.path().empty() && document.storage().file().differs();
    browse(state,
           {.title = "Save the level",
            .verb = "Save",
            .purpose = FileRequest::Purpose::save,
            .endings = {paths::level_ending},
            .name = file_stem(document) + (is_taken ? "-mine" : "") + paths::level_ending},
           [after](EditorState& later, const std::string& path) { return save_to_chosen(later, path, after); });
}

void save_all(EditorState& state) {
    save_the_rest(state, state.tabs.shown);
}

void restore_previous_version(EditorState& state) {
    state.effects.emplace_back(Task{.doing = "Reading the previous save",
                                    .work = [path = state.document().path()] { return read_previous_version(path); },
                                    .failed = showing_error("Could not go back")});
}

std::string file_stem(const Document& document) {
    if (!document.path().empty()) return document.title();
    std::string stem = lower_case(trimmed(document.title()));
    std::ranges::replace(stem, ' ', '-');
    return paths::safe_stem(stem);
}

}  // namespace apsis
