#pragma once

#include "core/scene/situation.h"
#include "editor/ui/widgets/widgets.h"
#include "editor/view/outline_list.h"

namespace apsis::ui {

/// The level's layers from the front, each with its entities by group and by parent, and a search.
class Outliner {
public:
    /// Fills the rest of the current window.
    void draw(Ui& ui);

private:
    using Line = OutlineList::Entry;

    void draw_group(Ui& ui, const Line& line);
    void follow_selection(Ui& ui);
    void draw_layer(Ui& ui, const Line& line);
    void draw_entity(Ui& ui, std::size_t index);
    /// Returns whether the pointer is on it.
    bool draw_fold_arrow(Ui& ui, const Line& line, const Box& row) const;
    void draw_renaming(Ui& ui, const Line& line);
    /// While an entity's row is dragged, lets it be dropped in the box: on a parent, or with null on none.
    void take_drop(Ui& ui, const Box& box, const Entity* parent) const;

    std::string filter_;
    OutlineList list_;
    Situations situations_;  ///< Of the level that is listed, to tell its keys.
    Selection dragged_;
    std::optional<EntityKey> followed_;
    std::string followed_layer_;
    bool name_has_focus_ = false;
};

}  // namespace apsis::ui
