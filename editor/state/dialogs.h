#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "apsis/box.h"
#include "editor/state/command.h"
#include "editor/state/file_browser.h"

/// What the editor asks of its user. A window only shows it.
namespace apsis {

struct Answer {
    enum class Role { main, other, cancel };

    std::string label;
    Role role = Role::other;  ///< Enter gives the main answer, and Esc the one that cancels.
    Command command;
};

struct Question {
    std::string title;
    std::string text;
    std::vector<Answer> answers;
    bool shows_progress = false;       ///< It stands for a task, and goes when that ends.
    std::optional<double> share_done;  ///< Of that task, from 0 to 1, if it says.
};

/// Is handed the file that was chosen. If it fails, the error is shown and the browser comes back.
using OnFileChosen = std::function<Result<>(EditorState&, const std::string& path)>;

struct FilePrompt {
    FileBrowser browser;
    OnFileChosen chosen;
};

using Prompt = std::variant<Question, FilePrompt>;

/// In importing.h, which few need.
struct Importing;

/// What an exported picture shows.
struct PictureChoices {
    bool gravity = false;
    bool wires = false;
    bool route = false;
    std::optional<double> scale;
    int tick = 0;  ///< The moment that is shown. It starts at the time slider's.
    Box content;   ///< The level's `shown_bounds`, as of when the dialog opened.
};

/// A window over the editor. It gives way to a prompt.
enum class Overlay { none, shortcuts, palette, welcome, import, picture, project };

struct Dialogs {
    std::vector<Prompt> prompts;  ///< The last is on top.
    Overlay overlay = Overlay::none;
    std::shared_ptr<const Importing> importing;  ///< What the import dialog shows.
    PictureChoices picture;

    /// The top prompt's, if it has one.
    FileBrowser* browser() {
        auto* prompt = prompts.empty() ? nullptr : std::get_if<FilePrompt>(&prompts.back());
        return prompt ? &prompt->browser : nullptr;
    }
};

}  // namespace apsis
