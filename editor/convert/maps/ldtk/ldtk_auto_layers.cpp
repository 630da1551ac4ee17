#include "editor/convert/maps/ldtk/ldtk_auto_layers.h"

#include <algorithm>
#include <cstdlib>
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/level/cell_box.h"
#include "editor/convert/maps/ldtk/ldtk_rules.h"

namespace apsis::ldtk {
namespace {

bool is_left_to_chance(const TileRule& rule) {
    return rule.on && (rule.chance < 1 || rule.patches || rule.jitter != Vec2{} || rule.choices.size() > 1);
}

bool draws_labelled_tiles(const TileSet& set, const Tileset& sheet) {
    for (const TileRule& rule : set.rules) {
        for (const RuleChoice& choice : rule.choices) {
            const auto is_labelled = [&](Vec2 at) { return sheet.about.contains(sheet.id_at(at)); };
            if (std::ranges::any_of(choice.tiles, is_labelled)) return true;
        }
    }
    return false;
}

bool shows_something(const LayerInstance& instance) {
    const ForeignLayer& layer = instance.layer;
    return layer.opacity > 0 && layer.tiles.size() + layer.objects.size() + instance.stored_tiles() > 0;
}

/// One family, in one level.
class FamilyInLevel {
public:
    FamilyInLevel(const Family& family, std::vector<LayerInstance>& instances, Project& project)
        : family_(family),
          instances_(instances),
          project_(project),
          grid_(find(family.grid)),
          host_(find(family.host)) {}

    void apply(Node level) {
        if (!grid_ || !host_) return;
        const std::vector<LayerInstance*> ruled = choose_ruled();
        project_.game.has_auto_tiles = project_.game.has_auto_tiles || !ruled.empty();
        if (project_.auto_tiles == AutoTiles::as_placed) {
            for (const LayerInstance* instance : ruled) drop_rules(*instance->definition, "", project_);
        } else if (!ruled.empty()) {
            make_terrain(ruled, level);
        }
    }

private:
    LayerInstance* find(const LayerDefinition* definition) const {
        const auto found = std::ranges::find(instances_, definition, &LayerInstance::definition);
        return found == instances_.end() ? nullptr : &*found;
    }

    /// The layers of this level whose tiles keep the rules of one out.
    std::vector<const LayerInstance*> killers_in_level(const LayerInstance& instance) const {
        std::set<const LayerDefinition*> wanted;
        for (const Node uid : killers_of(*instance.definition)) wanted.insert(project_.layer(uid));
        std::vector<const LayerInstance*> killers;
        for (const LayerInstance& other : instances_) {
            if (wanted.contains(other.definition) && &other != grid_) killers.push_back(&other);
        }
        return killers;
    }

    /// Why a member's rules cannot be drawn on the grid's cells in this level. Empty if they can.
    std::string obstacle_to(const LayerInstance& instance, const RuledLayer& member) const {
        if (!member.obstacle.empty()) return member.obstacle;
        const Node sheet = instance.node["__tilesetDefUid"];
        if (sheet && project_.tileset(sheet) != member.sheet) return "a level gives it another tileset";
        if (instance.layer.parallax != grid_->layer.parallax) return "its parallax is not its IntGrid's";
        if (instance.layer.corner - grid_->layer.corner != member.rules.offset)
            return "a level shifts it against its IntGrid";
        if (grid_->layer.tiles.size() > limits::tiles_in_layer) return "its IntGrid has more than 400,000 values";
        return {};
    }

    /// The first layer between the member and the host that is seen and not drawn with them. Null if there is none.
    const LayerInstance* layer_in_the_way(const LayerInstance& member, const std::vector<LayerInstance*>& ruled) const {
        // A killer's tiles are in other cells than the member's, so their order does not show.
        const std::vector<const LayerInstance*> killers = killers_in_level(member);
        const LayerInstance* host = host_;
        for (const LayerInstance* other = std::min(&member, host) + 1; other < std::max(&member, host); ++other) {
            const bool is_passed =
                other == grid_ || std::ranges::count(ruled, other) + std::ranges::count(killers, other) > 0;
            if (!is_passed && shows_something(*other)) return other;
        }
        return nullptr;
    }

    /// The members whose rules can be drawn in the host's place, from the back. The rest are reported.
    std::vector<LayerInstance*> choose_ruled() {
        const RuledLayer* host_rules = family_.member(family_.host);
        const bool host_is_kept = host_rules && !obstacle_to(*host_, *host_rules).empty();
        const bool host_is_hidden = host_rules && host_->layer.opacity == 0;
        std::vector<LayerInstance*> members;
        for (const RuledLayer& member : family_.members) {
            if (LayerInstance* instance = find(member.definition)) members.push_back(instance);
        }
        // One that keeps its tiles is in the way of those that are further out.
        std::ranges::stable_sort(members, {}, [&](const LayerInstance* one) { return std::abs(one - host_); });

        std::vector<LayerInstance*> ruled;
        for (LayerInstance* instance : members) {
            const std::string host_name = in_quotes(host_->layer.name);
            const bool is_seen = instance->layer.opacity > 0;
            const LayerInstance* between = is_seen ? layer_in_the_way(*instance, ruled) : nullptr;
            std::string obstacle = obstacle_to(*instance, *family_.member(instance->definition));
            if (obstacle.empty() && host_is_kept) obstacle = "those of " + host_name + " do not come across";
            if (obstacle.empty() && host_is_hidden && is_seen) obstacle = "a level shows it and hides " + host_name;
            if (obstacle.empty() && between)
                obstacle = in_quotes(between->layer.name) + " lies between it and " + host_name;
            if (obstacle.empty()) {
                ruled.push_back(instance);
            } else {
                drop_rules(*instance->definition, obstacle, project_);
            }
        }
        std::ranges::sort(ruled);
        return ruled;
    }

    void make_terrain(const std::vector<LayerInstance*>& ruled, Node level) {
        ForeignLayer& layer = grid_->layer;
        const bool shows_colors = layer.opacity > 0;
        for (std::size_t i = 0; i < family_.grid->values.size(); ++i) {
            TileFace& face = layer.faces[i];
            face.tile_set = terrain_name(*family_.grid, family_.grid->values[i]);
            const TileSet& terrain = family_.terrains.at(face.tile_set);
            project_.game.art.tile_sets.try_emplace(face.tile_set, terrain);
            if (!shows_colors && terrain.rules_of.empty()) face.color.clear();
        }
        for (LayerInstance* instance : ruled) {
            const LayerDefinition& definition = *instance->definition;
            add_to_art(*family_.member(&definition));
            if (instance->layer.opacity > 0) layer.sheet.rules.push_back(rules_name(definition));
            for (std::string& option : options_on(definition, instance->node, level))
                layer.sheet.rule_options.push_back(std::move(option));
            if (!killers_of(definition).empty()) mark_bare_cells(*instance);
            instance->is_ruled = true;
        }
        const Cell size = grid_->size();
        if (size.row > 0 && size.column > 0) layer.sheet.extent = Rect{{}, size.corner()};
        // Each set of rules has its own layer's opacity.
        if (!layer.sheet.rules.empty()) layer.opacity = 1;
        if (family_.member(family_.host) && host_->layer.opacity == 0) layer.opacity = 0;
        layer.place = host_->layer.place;
    }

    void add_to_art(const RuledLayer& member) {
        const bool is_new =
            project_.game.art.tile_sets.try_emplace(rules_name(*member.definition), member.rules).second;
        if (!is_new) return;
        const std::string layer = in_quotes(member.definition->name);
        if (std::ranges::any_of(member.rules.rules, is_left_to_chance))
            project_.drop("Which of its random tiles the layer " + layer + " has where: its rules choose them anew");
        if (draws_labelled_tiles(member.rules, *member.sheet))
            project_.drop("The tags and custom data of the tiles that the rules of the layer " + layer + " draw");
    }

    /// Stacks an unseen terrain, which the member's rules refuse, in each cell in which a killer has something.
    void mark_bare_cells(const LayerInstance& member) {
        std::set<Cell> cells;
        for (const LayerInstance* killer : killers_in_level(member)) {
            for (const PlacedTile& value : killer->layer.tiles) cells.insert(value.cell);
            for (const Node tile : killer->node["gridTiles"].items())
                cells.insert(cell_at(vector_in(tile["px"]) / killer->layer.cell.x));
        }
        project_.count_cells(cells.size());
        ForeignLayer& layer = grid_->layer;
        const CellBox within = CellBox::at({}, grid_->size());
        for (const Cell cell : cells) {
            if (within.contains(cell)) layer.tiles.push_back({cell, static_cast<int>(layer.faces.size())});
        }
        const std::string name = bare_name(*member.definition);
        layer.faces.push_back({.solid = false, .tile_set = name});
        layer.sources.emplace_back();
        project_.game.art.tile_sets.try_emplace(name);
    }

    const Family& family_;
    std::vector<LayerInstance>& instances_;
    Project& project_;
    LayerInstance* grid_;
    LayerInstance* host_;
};

}  // namespace

void apply_rules(const Family& family, std::vector<LayerInstance>& instances, Node level, Project& project) {
    FamilyInLevel(family, instances, project).apply(level);
}

}  // namespace apsis::ldtk
