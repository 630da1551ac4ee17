#pragma once

#include "core/level/field_info.h"
#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// Keeps the fields that few levels use out of a list of rows, until they are set or the user asks for them.
class FoldedFields {
public:
    /// The name is the switch's, and what the user's choice is remembered by.
    FoldedFields(Ui& ui, std::string name);

    /// Whether the field is to have a row. `is_set` is whether it holds anything but its default.
    bool shows(const FieldInfo& field, bool is_set);
    /// A row that names the fields which were left out, and shows them or hides them again. Nothing if there are none.
    void draw_switch() const;

private:
    Ui& ui_;
    std::string name_;
    bool is_open_;
    std::string unset_labels_;
};

}  // namespace apsis::ui
