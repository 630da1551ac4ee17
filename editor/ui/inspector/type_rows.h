#pragma once

#include "core/level/types.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {

/// What the inspector shows of the type that the selected entities have.
class TypeRows {
public:
    /// Works out what they have in common. There is at least one.
    void compare(const std::vector<const Entity*>& entities, std::shared_ptr<const Selection> keys);

    /// The row that chooses their type, if the level has any to offer, and then the fields of the one that they share.
    void draw(Ui& ui) const;

    /// Whether `draw` has shown this field of their kind, or this property.
    bool shows(const Ui& ui, const FieldInfo& field) const;
    bool shows(const Property& property) const;

    /// Marks the row of a field of their kind, which starts at `corner`, if any of them has a value of its own there.
    void mark_if_own(Ui& ui, const Field<Entity>& field, Vec2 corner) const;

private:
    struct SharedField {
        FieldItems items;  ///< The first entity's.
        bool fits = true;  ///< Each entity holds what the field wants. If not, it is shown as a plain property.
        bool is_mixed = false;
        bool is_own = false;
    };

    void note_values(const Entity& entity, const Entity& first);
    bool offers_types(const Ui& ui) const;
    void draw_choice(Ui& ui) const;
    void draw_field(Ui& ui, const TypeField& field, const SharedField& shared) const;

    std::shared_ptr<const Selection> keys_;
    std::string name_;  ///< Of the first entity's type.
    bool has_mixed_names_ = false;
    bool are_markers_ = false;
    bool can_take_type_ = false;
    bool has_parts_ = false;
    SharedType type_;                  ///< Empty unless all have it.
    std::vector<SharedField> fields_;  ///< Beside the type's.
    std::set<std::string_view> own_keys_;
};

}  // namespace apsis::ui
