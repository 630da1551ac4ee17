#pragma once

#include "apsis/box.h"
#include "core/base/result.h"
#include "editor/document/history.h"

/// A clip is a piece of a level, as a level of its own: some entities, the wires that touch them, and the sprites,
/// layers, own art and prefabs that they use. The clipboard and a prefab's file both hold one.
namespace apsis {

/// The selection with its families. Its paths are absolute. A part that goes without its instance is an ordinary entity
/// there.
Level clip_of(const Level& level, const Selection& selection);

/// What its entities take up; a point at the origin if that is nothing.
Box bounds_of_clip(const Level& clip);

/// Whether it brings no ground or room of its own, and so belongs on the level's.
bool can_stand(const Level& clip);

struct Pasting {
    Vec2 offset;
    /// Whether the clip was taken from this very level. Only then do its links to what it does not hold mean anything.
    bool at_home = false;
    std::string layer;  ///< For what has no layer here.
};

/// Adds copies, and selects those that follow no other. Copies that were linked to each other are linked to each other,
/// and at home one that is copied without its partner keeps that partner. A level's one spawn is never doubled.
void paste(Edit& edit, const Level& clip, const Pasting& pasting);

/// Adds a sprite whose paths are absolute, unless the level has it, and returns what it is called there.
std::string bring_sprite(Level& level, const std::string& name, const Sprite& sprite);

/// A room is copied with what is in it.
void duplicate_selection(Edit& edit, Vec2 offset);

/// The clipboard's text. `source` is the identity of the document that it came from.
std::string write_clip(Level clip, const std::string& source);

struct Clip {
    Level level;
    std::string source;
};

/// Reads the clipboard, or a prefab's bytes. Paths come back absolute.
Result<Clip> read_clip(std::string bytes, const std::string& path);

}  // namespace apsis
