#pragma once

#include <map>

#include "core/level/per_chunk.h"
#include "editor/view/entity_tree.h"

namespace apsis {

/// The outliner's lines: the level's layers from the front, each with its entities by group, and each of those with its
/// children under it. What a search finds is listed with no tree.
class OutlineList {
public:
    struct Entry {
        std::size_t layer = 0;
        std::optional<std::size_t> group;  ///< Nothing for a layer's heading.
        const Entity* entity = nullptr;    ///< Null for a heading.
        std::size_t count = 0;             ///< Of a group's entities that have no parent, or of an entity's children.
        std::size_t depth = 0;             ///< How many entities it is under.
    };

    /// `matches` is the search's test, and is asked only about what has changed, unless `filter` has.
    void refresh(const Level& level, const std::string& filter, const std::function<bool(const Entity&)>& matches);

    const std::vector<Entry>& lines() const { return lines_; }
    /// What the lines were made from.
    const Level& level() const { return listed_; }

    /// Names a line that can be folded.
    std::string fold_of(const Entry& line) const;
    bool is_folded(const Entry& line) const;
    /// These show at the next refresh.
    void set_folded(const Entry& line, bool folded);
    void unfold_forebears_of(const Entity& entity);
    /// The layer and the group that its family is listed in.
    void unfold_headings_of(const Entity& entity);

private:
    /// A layer and a group.
    using Heading = std::pair<std::size_t, std::size_t>;
    /// Entities by heading, each with where it comes in its list.
    using ByHeading = std::map<Heading, std::vector<std::pair<double, const Entity*>>>;

    /// A chunk's entities that match the search.
    struct Filed {
        ByHeading plain;
        std::vector<const Entity*> in_tree;  ///< Where these are listed depends on other entities.
    };

    Heading heading_of(const Entity& root) const;
    void grow_tree();
    void list_group(Entry heading);
    void list_family(const Entry& heading, const Entity& root);

    std::map<std::string, bool> folded_;  ///< Where the user has chosen.
    bool refolded_ = false;
    PerChunk<Filed> filed_;
    EntityTree tree_;
    ByHeading tree_roots_;
    std::vector<Entry> lines_;
    Level listed_;
    std::string filter_;
};

/// Empty in a level that has no layers.
std::string layer_id_at(const Settings& settings, std::size_t layer);

}  // namespace apsis
