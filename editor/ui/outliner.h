#pragma once

#include "editor/ui/widgets.h"

namespace apsis::ui {

/// The level's layers from the front, each with its entities by family, and a search.
class Outliner {
public:
    /// Fills the rest of the current window.
    void draw(Ui& ui);

private:
    struct Line {
        std::size_t layer = 0;
        std::string fold;                 ///< Names a layer's heading or a family's.
        std::optional<EntityKey> entity;  ///< Nothing for a heading.
        Row row;
        bool is_layer = false;
    };

    void refresh(const Level& level);
    void list_family(const Level& level, std::size_t layer, std::string_view family,
                     std::vector<const Entity*>& members);
    bool is_folded(const std::string& fold) const { return filter_.empty() && folded_.contains(fold); }
    void flip(const std::string& fold);
    void follow_selection(Ui& ui);
    void draw_layer(Ui& ui, const Line& line);
    void draw_entity(Ui& ui, const Line& line);
    void draw_renaming(Ui& ui, const Entity& entity);

    std::string filter_;
    std::set<std::string> folded_;
    std::vector<Line> lines_;
    std::optional<Level> listed_;  ///< What the lines were made from.
    std::string listed_filter_;
    std::optional<EntityKey> followed_;
    std::string followed_layer_;
    bool name_has_focus_ = false;
};

}  // namespace apsis::ui
