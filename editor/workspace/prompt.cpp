#include "editor/workspace/prompt.h"

#include <algorithm>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/workspace/workspace.h"

namespace apsis {
namespace {

void answer_in_role(Workspace& workspace, const Question& question, Answer::Role role) {
    const auto& answers = question.answers;
    const auto found = std::find_if(answers.begin(), answers.end(), [&](const Answer& a) { return a.role == role; });
    if (found != answers.end() || (answers.size() == 1 && role == Answer::Role::cancel))
        answer(workspace, found == answers.end() ? 0 : found - answers.begin());
}

void choose_file(Workspace& workspace, const std::string& path) {
    FilePrompt prompt = std::get<FilePrompt>(std::move(workspace.prompts.back()));
    workspace.prompts.pop_back();
    const Result<> done = prompt.chosen(workspace, path);
    if (done) return;
    std::string title = "Could not " + lower_case(prompt.browser.request().verb);
    workspace.prompts.emplace_back(std::move(prompt));
    show_error(workspace, std::move(title), done.error());
}

}  // namespace

void answer(Workspace& workspace, std::size_t index) {
    const Then then = std::get<Question>(workspace.prompts.back()).answers[index].then;
    workspace.prompts.pop_back();
    if (then) then(workspace);
}

void accept_prompt(Workspace& workspace) {
    if (const auto* question = std::get_if<Question>(&workspace.prompts.back())) {
        answer_in_role(workspace, *question, Answer::Role::main);
        return;
    }
    const std::optional<FileBrowser::Choice> choice = std::get<FilePrompt>(workspace.prompts.back()).browser.accept();
    if (!choice) return;
    const Then go_on = [path = choice->path](Workspace& w) { choose_file(w, path); };
    if (!choice->replaces) {
        go_on(workspace);
        return;
    }
    workspace.prompts.emplace_back(
        Question{"Replace " + in_quotes(paths::file_name(choice->path)) + "?",
                 "It is already in this folder.",
                 {{"Cancel", Answer::Role::cancel}, {"Replace", Answer::Role::main, go_on}}});
}

void cancel_prompt(Workspace& workspace) {
    if (const auto* question = std::get_if<Question>(&workspace.prompts.back())) {
        answer_in_role(workspace, *question, Answer::Role::cancel);
    } else {
        workspace.prompts.pop_back();
    }
}

void show_error(Workspace& workspace, std::string title, const Error& error) {
    workspace.prompts.emplace_back(Question{std::move(title), error.message, {{"OK", Answer::Role::main}}});
}

}  // namespace apsis
