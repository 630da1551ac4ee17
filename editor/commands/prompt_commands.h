#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

void ask(Dialogs& dialogs, Question question);
void show_error(Dialogs& dialogs, std::string title, const Error& error);
/// For a question's text: a line for each item, or for as many as fit.
std::string bulleted(const Names& items);
OnFailure showing_error(std::string title);
void close_overlay(EditorState& state);

/// Runs a command that may fail at once, or later in a task that it starts. Either way `failed` gets the error.
void attempt(EditorState& state, const std::function<Result<>(EditorState&)>& command, const OnFailure& failed);

/// Puts up the file browser, in the level's folder unless the request names another.
void browse(EditorState& state, FileRequest request, OnFileChosen chosen);
/// The same for one of the pictures that the editor can read.
void browse_for_picture(EditorState& state, OnFileChosen chosen, std::string title = "Choose a picture",
                        std::string verb = "Choose");

/// Gives one of the top question's answers.
void answer(EditorState& state, std::size_t index);

/// Presses the main button of the top prompt, or its Cancel.
void accept_prompt(EditorState& state);
void cancel_prompt(EditorState& state);

}  // namespace apsis
