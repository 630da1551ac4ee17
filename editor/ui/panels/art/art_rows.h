#pragma once

#include "core/base/text.h"
#include "editor/commands/art_commands.h"
#include "editor/ui/inspector/field_rows.h"
#include "editor/ui/widgets/columns.h"

namespace apsis::ui {

/// Finds a struct in a level's art, to change it. It gives null if that has gone.
template <class Owner>
using FindInArt = std::function<Owner*(Art&)>;

template <class Item>
FindInArt<Item> art_item(ByName<Item> Art::*items, const std::string& name) {
    return [items, name](Art& art) { return (art.*items).contains(name) ? &(art.*items).at(name) : nullptr; };
}

/// The row of one of a struct's plain fields.
template <class Owner>
void art_row(Ui& ui, const std::string& prefix, const Field<Owner>& field, const Owner& shown,
             const FindInArt<Owner>& find) {
    field_row(ui, prefix, field, field.get(shown), {[&field, find](EditorState& state, const Revise& revise) {
                  edit_art(state, "Change " + lower_case(field.label), [&](Art& art) {
                      if (Owner* owner = find(art)) assign(*owner, field, revise(field.get(*owner)));
                  });
              }});
}

template <class Owner>
void art_rows(Ui& ui, const std::string& prefix, const Owner& shown, const FindInArt<Owner>& find) {
    for (const Field<Owner>& field : Owner::fields()) art_row(ui, prefix, field, shown, find);
}

}  // namespace apsis::ui
