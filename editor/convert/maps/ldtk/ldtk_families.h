#pragma once

#include "editor/convert/maps/ldtk/ldtk_project.h"

namespace apsis::ldtk {

/// A layer that has rules: an IntGrid, or an auto-layer that follows one.
struct RuledLayer {
    const LayerDefinition* definition = nullptr;
    const Tileset* sheet = nullptr;
    TileSet rules;
    std::string obstacle;  ///< Why its rules cannot come across in any level. Empty if they can.
};

/// An IntGrid and all the layers whose rules read its values. They become one tile layer, so that a value is painted
/// once and all of them follow.
struct Family {
    const LayerDefinition* grid = nullptr;
    std::vector<RuledLayer> members;
    /// The layer in whose place they are all drawn: the grid, or else the member that stands for its values.
    const LayerDefinition* host = nullptr;
    ByName<TileSet> terrains;  ///< One for each value. Those that the host's rules stand for have `rules_of`.

    /// Null if that layer has no rules.
    const RuledLayer* member(const LayerDefinition* layer) const;
};

std::vector<Family> read_families(Project& project);

/// Names the rules of a layer whose stored tiles are kept, with the reason if there is one.
void drop_rules(const LayerDefinition& layer, const std::string& reason, Project& project);

}  // namespace apsis::ldtk
