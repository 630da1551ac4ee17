#include "editor/convert/maps/ldtk/ldtk_families.h"

#include <algorithm>
#include "core/base/text.h"
#include "core/level/art/tile_chooser.h"
#include "editor/convert/maps/ldtk/ldtk_rules.h"

namespace apsis::ldtk {
namespace {

/// Rules times values, in a whole project. A cell of a pattern may name every value, so this bounds their memory.
constexpr std::size_t most_rules_times_values = 100'000;

/// Empty if there is none.
std::string obstacle_in_sheet(const RuledLayer& member, const LayerDefinition& grid) {
    const Node node = member.definition->node;
    const double cell = grid.node["gridSize"].number(usual_grid);
    if (member.sheet->image.empty()) return "its pictures are LDtk's own icons";
    if (member.sheet->is_damaged) return "its picture cannot be read";
    if (member.sheet->side != cell || node["gridSize"].number(cell) != cell)
        return "its tiles are not the size of the IntGrid's cells";
    if (node["tilePivotX"].number() != 0 || node["tilePivotY"].number() != 0) return "its tiles have a pivot";
    return {};
}

/// Empty if there is none. `rules_times_values` is added to.
std::string obstacle_in_size(const Family& family, std::size_t& rules_times_values) {
    std::size_t rules = 0;
    std::size_t terrains = family.grid->values.size();
    for (const RuledLayer& member : family.members) {
        rules += count_rules(*member.definition);
        terrains += killers_of(*member.definition).empty() ? 1 : 2;
    }
    if (rules > TileChooser::most_rules) return "more than 1,024 rules read one IntGrid";
    if (terrains > LayerTerrains::most_terrains) return "its IntGrid's values and layers are more than 61";
    rules_times_values += rules * terrains;
    return rules_times_values > most_rules_times_values ? "the project has too many rules and values" : "";
}

void read_rules(Family& family, const std::string& obstacle_of_all) {
    const auto has_killers = [](const RuledLayer& member) { return !killers_of(*member.definition).empty(); };
    const RuleReader reader(*family.grid, std::ranges::any_of(family.members, has_killers));
    for (RuledLayer& member : family.members) {
        member.obstacle = obstacle_of_all.empty() ? obstacle_in_sheet(member, *family.grid) : obstacle_of_all;
        if (!member.obstacle.empty()) continue;
        try {
            member.rules = reader.read(*member.definition, *member.sheet);
        } catch (const Refusal& refusal) {
            member.obstacle = refusal.what();
            if (member.obstacle.ends_with('.')) member.obstacle.pop_back();
        }
    }
}

/// Whether one of the rules wants the terrain in the cell that it draws in.
bool draws_terrain(const TileSet& set, const std::string& terrain) {
    const auto wants_it = [&](const PatternCell& cell) {
        const bool is_named = cell.wants == CellWish::terrain && std::ranges::count(cell.terrains, terrain) > 0;
        return cell.at == Vec2{} && (is_named || cell.wants == CellWish::anything);
    };
    return std::ranges::any_of(
        set.rules, [&](const TileRule& rule) { return rule.on && std::ranges::any_of(rule.pattern, wants_it); });
}

/// An IntGrid with rules shows none of its colours. One without them shows those that no auto-layer draws.
void choose_host(Family& family) {
    const RuledLayer* own = family.member(family.grid);
    const RuledLayer* host = own;
    Names drawn;
    for (const GridValue& value : family.grid->values) {
        const std::string name = terrain_name(*family.grid, value);
        family.terrains[name] = {.color = value.color};
        if (own) drawn.push_back(name);
        for (const RuledLayer& member : family.members) {
            if (own || !draws_terrain(member.rules, name)) continue;
            drawn.push_back(name);
            if (!host || member.rules.rules.size() > host->rules.rules.size()) host = &member;
        }
    }
    family.host = host ? host->definition : family.grid;
    for (const std::string& name : drawn) family.terrains[name].rules_of = rules_name(*family.host);
}

}  // namespace

const RuledLayer* Family::member(const LayerDefinition* layer) const {
    const auto found = std::ranges::find(members, layer, &RuledLayer::definition);
    return found == members.end() ? nullptr : &*found;
}

void drop_rules(const LayerDefinition& layer, const std::string& reason, Project& project) {
    const std::string why = reason.empty() ? ", whose tiles are kept as they were placed" : ", since " + reason;
    project.drop("The rules of the layer " + in_quotes(layer.name) + why);
}

std::vector<Family> read_families(Project& project) {
    std::map<std::size_t, Family> by_place;
    for (const auto& [uid, layer] : project.layers()) {
        if (count_rules(layer) == 0) continue;
        const bool follows = layer.node["__type"].text() == "AutoLayer";
        const LayerDefinition* grid = follows ? project.layer(layer.node["autoSourceLayerDefUid"]) : &layer;
        // Before 1.0, the tileset of a layer's rules had a name of its own.
        const Tileset* sheet = project.tileset(first_of(layer.node["autoTilesetDefUid"], layer.node["tilesetDefUid"]));
        if (!grid || !sheet || grid->values.empty()) {
            project.drop("The rules of the layer " + in_quotes(layer.name) + ", which has no tileset or no IntGrid");
            continue;
        }
        by_place[grid->place].grid = grid;
        by_place[grid->place].members.push_back({&layer, sheet});
    }
    std::vector<Family> families;
    std::size_t rules_times_values = 0;
    for (auto& [place, family] : by_place) {
        read_rules(family, obstacle_in_size(family, rules_times_values));
        choose_host(family);
        families.push_back(std::move(family));
    }
    return families;
}

}  // namespace apsis::ldtk
