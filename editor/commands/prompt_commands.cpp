#include "editor/commands/prompt_commands.h"

#include <algorithm>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/image/image.h"
#include "core/picture/picture_file.h"
#include "editor/commands/browser_commands.h"

namespace apsis {
namespace {

/// The level's folder, or else the project's for levels, or the open world's, or else that of the last file used.
std::string browsing_folder(const EditorState& state) {
    if (!state.document().path().empty()) return paths::parent(state.document().path());
    if (!state.tab().source_folder.empty()) return state.tab().source_folder;
    if (state.project) return paths::join(state.project->file.folder, state.project->file.levels);
    if (state.world && !paths::is_within(state.world->file.path(), state.folders.data))
        return paths::parent(state.world->file.path());
    const Names& recent = state.preferences.recent_files;
    return recent.empty() ? state.folders.start : paths::parent(recent.front());
}

void answer_in_role(EditorState& state, const Question& question, Answer::Role role) {
    const auto found = std::ranges::find(question.answers, role, &Answer::role);
    if (found != question.answers.end()) return answer(state, found - question.answers.begin());
    // Esc also dismisses a message that has only its OK.
    if (role == Answer::Role::cancel && question.answers.size() == 1) answer(state, 0);
}

void choose_file(EditorState& state, const std::string& path) {
    const FilePrompt prompt = std::get<FilePrompt>(std::move(state.dialogs.prompts.back()));
    state.dialogs.prompts.pop_back();
    const OnFailure come_back = [prompt](EditorState& later, const Error& error) {
        later.dialogs.prompts.emplace_back(prompt);
        show_error(later.dialogs, "Could not " + lower_case(prompt.browser.request.verb), error);
    };
    attempt(
        state, [&](EditorState& now) { return prompt.chosen(now, path); }, come_back);
}

}  // namespace

void ask(Dialogs& dialogs, Question question) {
    dialogs.prompts.emplace_back(std::move(question));
}

void show_error(Dialogs& dialogs, std::string title, const Error& error) {
    ask(dialogs, {std::move(title), error.message, {{"OK", Answer::Role::main}}});
}

std::string bulleted(const Names& items) {
    // As many as leave the question's buttons in a small window.
    constexpr std::size_t most_listed = 8;
    std::string text;
    for (std::size_t i = 0; i < std::min(items.size(), most_listed); ++i) text += "\n• " + items[i];
    if (items.size() > most_listed) text += "\n… and " + std::to_string(items.size() - most_listed) + " more";
    return text;
}

OnFailure showing_error(std::string title) {
    return
        [title = std::move(title)](EditorState& state, const Error& error) { show_error(state.dialogs, title, error); };
}

void close_overlay(EditorState& state) {
    state.dialogs.overlay = Overlay::none;
}

void attempt(EditorState& state, const std::function<Result<>(EditorState&)>& command, const OnFailure& failed) {
    const std::size_t earlier_effects = state.effects.size();
    const Result<> done = command(state);
    if (!done) return failed(state, done.error());
    for (std::size_t i = earlier_effects; i < state.effects.size(); ++i) {
        if (auto* task = std::get_if<Task>(&state.effects[i])) task->failed = failed;
    }
}

void browse(EditorState& state, FileRequest request, OnFileChosen chosen) {
    if (request.folder.empty()) request.folder = browsing_folder(state);
    state.dialogs.prompts.emplace_back(FilePrompt{open_browser(std::move(request)), std::move(chosen)});
}

void browse_for_picture(EditorState& state, OnFileChosen chosen, std::string title, std::string verb) {
    browse(state,
           {.title = std::move(title),
            .verb = std::move(verb),
            .endings = {picture_endings.begin(), picture_endings.end()}},
           [chosen = std::move(chosen)](EditorState& later, const std::string& path) {
               return probe_image(path).and_then([&] { return chosen(later, path); });
           });
}

void answer(EditorState& state, std::size_t index) {
    const Command command = std::get<Question>(state.dialogs.prompts.back()).answers[index].command;
    state.dialogs.prompts.pop_back();
    if (command) command(state);
}

void accept_prompt(EditorState& state) {
    if (const auto* question = std::get_if<Question>(&state.dialogs.prompts.back()))
        return answer_in_role(state, *question, Answer::Role::main);
    const std::optional<FileChoice> choice = accept_name(*state.dialogs.browser());
    if (!choice) return;
    const Command go_on = [path = choice->path](EditorState& later) { choose_file(later, path); };
    if (!choice->replaces) return go_on(state);
    ask(state.dialogs, {"Replace " + in_quotes(paths::file_name(choice->path)) + "?",
                        "It is already in this folder.",
                        {{"Cancel", Answer::Role::cancel}, {"Replace", Answer::Role::main, go_on}}});
}

void cancel_prompt(EditorState& state) {
    if (const auto* question = std::get_if<Question>(&state.dialogs.prompts.back()))
        return answer_in_role(state, *question, Answer::Role::cancel);
    state.dialogs.prompts.pop_back();
}

}  // namespace apsis
