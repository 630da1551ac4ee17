#pragma once

#include "editor/document/history.h"

/// Operations on a level. Each keeps the references between entities whole.
namespace apsis {

/// A random id that the level does not use, so that entities added on two branches merge.
std::string fresh_id(const Level& level);

/// Adds the entity, and selects it alone.
void add_entity(Edit& edit, Entity entity);

/// Removes the selection. Wires lose the ends that are gone, and a wire with no end left on a side goes too.
void delete_selection(Edit& edit);

/// A room takes along what is in it.
void move_selection(Edit& edit, Vec2 by);

/// Selects copies of the selection. Copies that were wired to each other are wired to each other, and a button or a
/// door that is copied without its partner keeps that partner.
void duplicate_selection(Edit& edit, Vec2 offset);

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
void change_entity(Level& level, const EntityKey& key, Change change) {
    const Entity* old = level.entities().find(key);
    if (!old) return;
    Entity entity = *old;
    change(entity);
    level.put(std::move(entity));
}

template <class Change>
void change_settings(Level& level, Change change) {
    Settings settings = level.settings();
    change(settings);
    level.set(std::move(settings));
}

/// Rounds to a hundredth of a pixel, within the format's limit, so that files hold short numbers that read back.
double tidy(double number);
Vec2 tidy(Vec2 point);

}  // namespace apsis
