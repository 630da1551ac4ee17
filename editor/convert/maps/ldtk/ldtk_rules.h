#pragma once

#include "editor/convert/maps/ldtk/ldtk_project.h"

/// One layer's rules as one of our tile sets. No name that is made here is one that a plain tile takes.
namespace apsis::ldtk {

/// The tile set that has a layer's rules.
std::string rules_name(const LayerDefinition& layer);
/// The terrain that one of an IntGrid's values is.
std::string terrain_name(const LayerDefinition& grid, const GridValue& value);
/// The unseen terrain that marks where other layers' tiles keep a layer's rules out.
std::string bare_name(const LayerDefinition& layer);

std::size_t count_rules(const LayerDefinition& layer);
/// The uids of the layers whose tiles keep its rules out.
std::vector<Node> killers_of(const LayerDefinition& layer);

/// Translates the rules of the layers that follow one IntGrid.
class RuleReader {
public:
    /// `has_bare_marks` says whether the grid's cells may hold marks besides its values.
    RuleReader(const LayerDefinition& grid, bool has_bare_marks) : grid_(grid), has_bare_marks_(has_bare_marks) {}

    /// A Refusal says what of them our rules cannot do.
    TileSet read(const LayerDefinition& layer, const Tileset& sheet) const;

private:
    TileRule rule_in(Node node, const LayerDefinition& layer, const Tileset& sheet) const;
    PatternCell cell_for(Vec2 at, std::int64_t wish, const LayerDefinition& layer) const;
    void set_outside(TileRule& rule, Node value) const;

    const LayerDefinition& grid_;
    bool has_bare_marks_;
};

/// The options of the layer's optional groups and biomes that are on in one level. `instance` is the layer there.
Names options_on(const LayerDefinition& layer, Node instance, Node level);

}  // namespace apsis::ldtk
