#pragma once

#include "editor/state/editor_state.h"

/// A level's look is the shared art file that it names. Each change of it is one step of undo. Paths are absolute.
namespace apsis {

struct OfferedLook {
    std::string path;
    std::string name;
    std::string source;  ///< Where it comes from, in a few words.
    bool is_used = false;
};

/// The project's art files, the one that the level uses, and those that come with the editor.
std::vector<OfferedLook> looks_on_offer(const EditorState& state);

/// What the level's art is called, by itself or by its file.
std::string look_name(const Settings& settings);

/// Whether the level's art file is one that comes with the editor, which is never changed.
bool uses_starter_look(const EditorState& state);

/// The level's own items stay, in front of the file's.
Result<> use_look(EditorState& state, const std::string& path);
/// The same as a command, which says why if it fails.
Command using_look(const std::string& path);
void browse_to_use_look(EditorState& state);

/// Drops the art file, and the level's own art too.
void use_no_art(Document& document);

/// Writes all of the level's art into a file, which it then uses.
void browse_to_share_art(EditorState& state);
/// The same with an empty file.
void browse_to_start_art(EditorState& state);

}  // namespace apsis
