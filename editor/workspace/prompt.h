#pragma once

#include <functional>
#include <variant>

#include "editor/workspace/file_browser.h"

/// What the editor asks of its user. The workspace holds the prompts; a window only shows them.
namespace apsis {

struct Workspace;
using Then = std::function<void(Workspace&)>;

struct Answer {
    enum class Role { main, other, cancel };

    std::string label;
    Role role = Role::other;  ///< Enter gives the main answer, and Esc the one that cancels.
    Then then;
};

struct Question {
    std::string title;
    std::string text;
    std::vector<Answer> answers;
    bool waits = false;  ///< It stands for an errand, and goes when that ends.
};

struct FilePrompt {
    FileBrowser browser;
    /// If it fails, the error is shown and the browser comes back.
    std::function<Result<>(Workspace&, const std::string& path)> chosen;
};

using Prompt = std::variant<Question, FilePrompt>;

/// Gives one of the top question's answers.
void answer(Workspace& workspace, std::size_t index);

/// Presses the main button of the top prompt, or its Cancel.
void accept_prompt(Workspace& workspace);
void cancel_prompt(Workspace& workspace);

void show_error(Workspace& workspace, std::string title, const Error& error);

}  // namespace apsis
