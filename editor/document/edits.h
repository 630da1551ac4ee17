#pragma once

#include "core/level/links.h"
#include "core/level/reshape.h"
#include "editor/document/history.h"
#include "editor/document/selection.h"

/// Operations on a level. Each keeps the references between entities whole.
namespace apsis {

/// A random id that the level does not use, so that entities added on two branches merge.
std::string fresh_id(const Level& level);

/// Adds the entity, and selects it alone.
void add_entity(Edit& edit, Entity entity);

/// Removes the selection. Wires lose the ends that are gone, and a wire with no end left on a side goes too. Children
/// go to their nearest forebear that is left.
void delete_selection(Edit& edit);
/// The same with its own movers and all that it carries, and then with only its own movers.
void delete_with_families(Edit& edit);
void delete_without_children(Edit& edit);

/// The selection, what is in its rooms, and the families of both.
Selection with_all_that_follows(const Level& level, const Selection& selection);

enum class Children { follow, stay };

/// A thing takes along its own movers, and a room what is in it.
void move_selection(Edit& edit, Vec2 by, Children children = Children::follow);

/// Puts the selection into one new group, or into none.
void group_selection(Edit& edit, bool grouped);

/// Draws the selection before or after all else on its layers.
void restack_selection(Edit& edit, bool to_front);

/// Gives the layer an id, adds it behind all the others or in front, and returns the id.
std::string add_layer(Level& level, Layer layer, bool behind);

/// Changes the list of layers. Every entity stays on its layer; those of one that is removed go to the default.
void change_layers(Level& level, const std::function<void(std::vector<Layer>&)>& change);

/// Wires a button to a target, and selects the wire. If a wire ends at that target alone, the button joins it.
void connect(Edit& edit, const std::string& from, const std::string& to, const std::string& wire_id);

/// Makes two pads teleport to each other.
void link_pads(Edit& edit, const std::string& first, const std::string& second);

/// Gives an entity an id that is not in use, and mends what refers to it.
void change_id(Edit& edit, const EntityKey& key, const std::string& id);

/// The selection, and all that shares a group with any of it.
Selection with_groups(const Level& level, Selection selection);

/// Changes one entity, if it is there.
template <class Change>
void change_entity(Level& level, const EntityKey& key, const Change& change) {
    EntityList::Hint hint;
    level.change(key, hint, change);
}

inline void change_entities(Level& level, const Selection& keys, const std::function<void(Entity&)>& change) {
    EntityList::Hint hint;
    for (const EntityKey& key : keys) level.change(key, hint, change);
}

template <class Change>
void change_settings(Level& level, const Change& change) {
    Settings settings = level.settings();
    change(settings);
    level.set(std::move(settings));
}

/// Moves one element of a list to another place, if both are in it.
template <class T>
void move_within(std::vector<T>& list, std::size_t from, std::size_t to) {
    if (from >= list.size() || to >= list.size()) return;
    for (; from < to; ++from) std::swap(list[from], list[from + 1]);
    for (; from > to; --from) std::swap(list[from], list[from - 1]);
}

}  // namespace apsis
