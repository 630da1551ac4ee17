#pragma once

#include "editor/state/editor_state.h"

/// What can be done with any named item of a level's art: a skin, a style, a tile set or an animation.
namespace apsis {

struct ArtItem {
    Meaning meaning = Meaning::skin;
    std::string name;
};

/// Where the item that the level is drawn with lies.
enum class ArtHome { level, file, level_over_file };

ArtHome home_of(const ArtItem& item, const Settings& settings);

/// What names it in the level and in its art follows.
void rename_art_item(EditorState& state, const ArtItem& item, const std::string& typed);
void duplicate_art_item(EditorState& state, const ArtItem& item);
/// Where the level's own stands in front of the file's, that one then shows again.
void delete_art_item(EditorState& state, const ArtItem& item);

/// Gives the level a copy of the file's, so that changes to it reach no other level.
void copy_art_item_to_level(EditorState& state, const ArtItem& item);
void move_art_item_to_file(EditorState& state, const ArtItem& item);

}  // namespace apsis
