#pragma once

#include "core/level/field.h"
#include "editor/commands/edit_commands.h"
#include "editor/ui/widgets/widgets.h"

/// The inspector's rows, made from the field tables.
namespace apsis::ui {

/// Changes a field in whatever the row stands for.
struct ApplyValue {
    std::function<void(EditorState&, const Revise&)> revise;

    void operator()(EditorState& state, Value value) const { revise(state, set_to(std::move(value))); }
};

/// Where several entities that share a row disagree. Only a vector has a second part.
struct Mixed {
    bool x = false;
    bool y = false;
    std::set<std::string> grants;  ///< Of a field of grants: the keys that they disagree on.

    bool any() const { return x || y; }
};

/// One field's editor.
struct FieldEditor {
    Ui& ui;
    std::string name;
    Box box;
    const FieldInfo& field;  ///< It outlives any edit: it is of a table, or `apply` holds it.
    ApplyValue apply;
    Mixed mixed;

    void set_later(Value value) const;
    /// The same, for a part of its value, in another box.
    FieldEditor part(const std::string& suffix, const Box& place, ApplyValue part_apply) const {
        return {ui, name + suffix, place, field, std::move(part_apply), mixed};
    }
};

/// Applies to a part of a value of type T. `pick` returns a pointer to the part, or null if it is gone.
template <class T, class Pick>
ApplyValue apply_to_part(const ApplyValue& whole, Pick pick) {
    return {[=](EditorState& state, const Revise& revise) {
        whole.revise(state, [&](Value value) {
            auto* held = std::get_if<T>(&value);
            if (auto* part = held ? pick(*held) : nullptr)
                *part = std::get<std::remove_pointer_t<decltype(part)>>(revise(*part));
            return value;
        });
    }};
}

/// A number that can be typed, worked out or dragged.
void number_editor(const FieldEditor& e, std::optional<double> number, std::string_view unit, Range range);
void vector_editor(const FieldEditor& e, Vec2 v, Range range);
/// Any value that fits in one row.
void value_editor(const FieldEditor& e, const Value& value);
/// For a field that names entities, a layer, a sprite, a file or an item of the art.
void reference_editor(const FieldEditor& e, const Value& value);
/// For a reference to one entity, of those for which `is_offered` holds.
void entity_editor(const FieldEditor& e, const std::string& id, const std::function<bool(const Entity&)>& is_offered);
/// A row for each point, under a row that folds them away.
void point_rows(const FieldEditor& e, const Points& points);
void point_list_rows(const FieldEditor& e, const PointLists& lists);
/// What a pickup grants: a menu of the player's fields, buttons for the common power-ups, and a row for each grant.
void grant_rows(const FieldEditor& e, const SharedValue<Grants>& grants);
/// Adds another pickup's grants to those that are shown for several, and notes the keys on which they disagree.
void join_grants(SharedValue<Grants>& shown, Mixed& mixed, const SharedValue<Grants>& other);

/// The icon and name at the top of the inspector.
void inspector_title(Ui& ui, Icon icon, Color color, std::string_view text, std::string_view aside);
/// A row of equal buttons for actions: an id, an icon and a label each.
void action_buttons(Ui& ui, std::initializer_list<std::tuple<std::string_view, Icon, std::string_view>> buttons);

using ChangeProperties = std::function<void(EditorState&, const std::function<void(Properties&)>&)>;
/// `mixed` names those whose values differ between the things that the rows stand for.
void property_rows(Ui& ui, const std::string& prefix, const Properties& properties, const ChangeProperties& change,
                   const std::set<std::string>& mixed = {});

/// Lays out a labelled row, and returns the box for its editor. Call `end_row` after the editor.
Box begin_row(Ui& ui, std::string_view label, std::string_view help, std::string_view unit = {});
void end_row(const Box& editor);

/// Marks the row that was drawn from `corner` as holding a value of its own, with a button that reverts it.
void own_value_mark(Ui& ui, const std::string& name, Vec2 corner, std::string_view help, Command revert);

/// A rule across the panel, and a heading.
void section(Ui& ui, std::string_view title);

/// `prefix` and the field's key name the editor.
void field_row(Ui& ui, const std::string& prefix, const FieldInfo& field, const Value& value, const ApplyValue& apply,
               const Mixed& mixed = {});

/// "Inverse square" for `inverse_square`.
std::string choice_label(std::string_view choice);

/// The row of a field of the level's settings. `owner` picks, from the settings, the struct that the field is in.
template <class Owner, class Pick>
void settings_row(Ui& ui, const std::string& prefix, const Field<Owner>& field, Pick owner) {
    field_row(ui, prefix, field, field.get(owner(ui.state.document().level().settings())),
              {[&field, owner](EditorState& state, const Revise& revise) {
                  edit_settings(state.editing(), field.label, [&](Settings& settings) {
                      assign(owner(settings), field, revise(field.get(owner(settings))));
                  });
              }});
}

}  // namespace apsis::ui
