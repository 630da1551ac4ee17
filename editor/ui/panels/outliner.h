#pragma once

#include "core/scene/situation.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {

/// The level's layers from the front, each with its entities by group, and a search.
class Outliner {
public:
    /// Fills the rest of the current window.
    void draw(Ui& ui);

private:
    struct Line {
        std::size_t layer = 0;
        std::optional<std::size_t> group;  ///< Nothing for a layer's heading.
        const Entity* entity = nullptr;    ///< Null for a heading.
        std::size_t count = 0;             ///< Of a group.
    };

    /// A chunk's entities that match the search, by layer and group, each with where it comes in its list.
    using Filed = std::map<std::pair<std::size_t, std::size_t>, std::vector<std::pair<double, const Entity*>>>;

    void refresh(const Level& level);
    void list_group(Line heading);
    std::string fold_of(const Line& heading) const;
    bool is_folded(const Line& heading) const;
    void set_folded(const Line& heading, bool folded);
    void draw_group(Ui& ui, const Line& line);
    void follow_selection(Ui& ui);
    void draw_layer(Ui& ui, const Line& line);
    void draw_entity(Ui& ui, const Line& line);
    void draw_renaming(Ui& ui, const Entity& entity);

    std::string filter_;
    std::map<std::string, bool> folded_;  ///< Where the user has chosen.
    PerChunk<Filed> filed_;
    bool refolded_ = false;
    std::vector<Line> lines_;
    Level listed_;           ///< What the lines were made from.
    Situations situations_;  ///< Of that level, to tell its keys.
    std::string listed_filter_;
    std::optional<EntityKey> followed_;
    std::string followed_layer_;
    bool name_has_focus_ = false;
};

}  // namespace apsis::ui
