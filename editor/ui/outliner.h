#pragma once

#include <set>

#include "editor/ui/widgets.h"

namespace apsis::ui {

/// The level's entities by family, with a filter.
class Outliner {
public:
    /// Fills the rest of the current window.
    void draw(Ui& ui);

private:
    struct Line {
        std::string_view family;
        std::optional<EntityKey> entity;  ///< Nothing for a family's heading.
        Row row;
    };

    void refresh(const Level& level);
    void draw_line(Ui& ui, const Line& line);

    std::string filter_;
    std::set<std::string_view> folded_;
    std::vector<Line> lines_;
    std::optional<Level> listed_;  ///< What the lines were made from.
    std::string listed_filter_;
    Selection followed_;
};

}  // namespace apsis::ui
