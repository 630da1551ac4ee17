#include "editor/convert/maps/ldtk/ldtk_rules.h"

#include <fmt/core.h>
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include "core/base/text.h"

namespace apsis::ldtk {
namespace {

// A pattern's cell holds 0 for no wish, and a negative number for a refusal. Above the values come the groups.
constexpr std::int64_t wish_per_group = 1000;  ///< The group with the uid n is n + 1 times this.
constexpr std::int64_t wish_for_anything = 1'000'001;

/// In cells: the most that our modulo and patches take.
constexpr std::int64_t longest_period = 1000;
constexpr double usual_noise_scale = 0.2;

bool has_biomes(Node group, const LayerDefinition& layer) {
    return layer.node["biomeFieldUid"] && group["requiredBiomeValues"].size() > 0;
}

/// One for each of the layer's groups of rules. It is empty for a group that holds in every level.
Names options_of_groups(const LayerDefinition& layer) {
    Names options;
    std::set<std::string> taken;
    for (const Node group : layer.node["autoRuleGroups"].items()) {
        std::string name = group["name"].text();
        const bool is_new = taken.insert(name).second;
        if (!is_new) name += " " + group["uid"].text();
        const bool differs_by_level = group["isOptional"].flag() || has_biomes(group, layer);
        options.push_back(differs_by_level ? fmt::format("{} ({})", name, layer.name) : "");
    }
    return options;
}

/// The values of the level's field that names its biomes. Nothing if it lacks that field.
std::optional<Names> biomes_of(Node level, const LayerDefinition& layer) {
    for (const Node field : level["fieldInstances"].items()) {
        if (field["defUid"].text() != layer.node["biomeFieldUid"].text()) continue;
        return field["__value"].is_list() ? texts_in(field["__value"]) : Names{field["__value"].text()};
    }
    return std::nullopt;
}

bool suits_biomes(Node group, const Names& biomes) {
    constexpr double needs_all = 1;  // The other mode needs any one.
    const Names wanted = texts_in(group["requiredBiomeValues"]);
    const auto is_there = [&](const std::string& biome) { return std::ranges::count(biomes, biome) > 0; };
    return group["biomeRequirementMode"].number() == needs_all ? std::ranges::all_of(wanted, is_there)
                                                               : std::ranges::any_of(wanted, is_there);
}

/// The ids of the tiles of each thing that a rule may draw.
std::vector<std::vector<Node>> choices_in(Node rule) {
    const bool is_stamp = rule["tileMode"].text() == "Stamp";
    std::vector<std::vector<Node>> choices;
    for (const Node ids : rule["tileRectsIds"].items()) {
        // Tiles that are no stamp would all lie in the one cell.
        if (ids.size() > 0) choices.push_back(is_stamp ? ids.items() : std::vector{ids.at(ids.size() - 1)});
    }
    // Before 1.5, a rule had one stamp, or single tiles.
    if (rule["tileRectsIds"] || rule["tileIds"].size() == 0) return choices;
    if (is_stamp) return {rule["tileIds"].items()};
    for (const Node id : rule["tileIds"].items()) choices.push_back({id});
    return choices;
}

void set_choices(TileRule& rule, Node node, const Tileset& sheet) {
    // LDtk tries no more rules in a cell whose rule has drawn an opaque tile, unless that is moved or faded.
    const bool can_hide = !rule.stop && rule.offset == Vec2{} && rule.jitter == Vec2{} && rule.opacity == 1;
    for (const std::vector<Node>& ids : choices_in(node)) {
        if (ids.size() > RuleChoice::most_tiles) throw Refusal("a stamp has more than 256 tiles.");
        RuleChoice& choice = rule.choices.emplace_back();
        for (const Node each : ids) {
            const auto id = static_cast<int>(each.whole(0, largest_tile_id));
            choice.tiles.push_back(sheet.place_of(id));
            choice.stop = choice.stop || (can_hide && sheet.is_opaque(id));
        }
    }
}

/// LDtk's random offset is a range, and ours lies evenly round the rule's offset.
void set_offset(TileRule& rule, Node node) {
    const Vec2 least{node["tileRandomXMin"].number(), node["tileRandomYMin"].number()};
    const Vec2 most{node["tileRandomXMax"].number(), node["tileRandomYMax"].number()};
    const Box range = Box::between(least, most);
    rule.jitter = {std::ceil(range.size().x / 2), std::ceil(range.size().y / 2)};
    rule.offset = Vec2{node["tileXOffset"].number(), node["tileYOffset"].number()} + range.min + rule.jitter;
    const Box allowed = Box::around({}, TileRule::most_shift);
    if (!allowed.contains(rule.offset) || !allowed.contains(rule.jitter))
        throw Refusal("a rule moves its tiles by more than 512 px.");
}

void set_modulo(TileRule& rule, Node node) {
    const std::string checker = node["checker"].text();
    if (checker == "Horizontal") rule.checker = Checkering::rows;
    if (checker == "Vertical") rule.checker = Checkering::columns;
    rule.modulo = {static_cast<double>(node["xModulo"].whole(1, longest_period, 1)),
                   static_cast<double>(node["yModulo"].whole(1, longest_period, 1))};
    const auto wrapped = [](Node offset, double period) {
        return offset.number() - period * std::floor(offset.number() / period);
    };
    // LDtk takes no offset in the way that a checker shifts.
    if (rule.checker != Checkering::rows) rule.modulo_offset.x = wrapped(node["xOffset"], rule.modulo.x);
    if (rule.checker != Checkering::columns) rule.modulo_offset.y = wrapped(node["yOffset"], rule.modulo.y);
}

double share_in(Node node, double absent) {
    return std::clamp(node.number(absent), 0.0, 1.0);
}

}  // namespace

std::string rules_name(const LayerDefinition& layer) {
    return layer.name + " rules";
}

std::string terrain_name(const LayerDefinition& grid, const GridValue& value) {
    return fmt::format("{} ({})", value.name, grid.name);
}

std::string bare_name(const LayerDefinition& layer) {
    return "no " + layer.name + " tiles";
}

std::size_t count_rules(const LayerDefinition& layer) {
    std::size_t count = 0;
    for (const Node group : layer.node["autoRuleGroups"].items()) count += group["rules"].size();
    return count;
}

std::vector<Node> killers_of(const LayerDefinition& layer) {
    std::vector<Node> uids = layer.node["layerUidsPreventingAutoTilingHere"].items();
    if (const Node only = layer.node["autoTilesKilledByOtherLayerUid"]) uids.push_back(only);
    return uids;
}

TileSet RuleReader::read(const LayerDefinition& layer, const Tileset& sheet) const {
    const auto offset_of = [](const LayerDefinition& one) {
        return Vec2{one.node["pxOffsetX"].number(), one.node["pxOffsetY"].number()};
    };
    TileSet set{.image = sheet.image,
                .tile = {sheet.side, sheet.side},
                .margin = sheet.margin,
                .spacing = sheet.spacing,
                .animation = sheet.animation(),
                .order = static_cast<int>(layer.place),
                .seed = static_cast<int>(layer.node["uid"].whole(0, static_cast<std::int64_t>(Range{}.max))),
                .offset = offset_of(layer) - offset_of(grid_),
                .opacity = share_in(layer.node["displayOpacity"], 1),
                .brush = false};
    if (!Box::around({}, TileRule::most_shift).contains(set.offset))
        throw Refusal("it lies more than 512 px from the layer that it follows.");
    const Names options = options_of_groups(layer);
    for (std::size_t i = 0; i < options.size(); ++i) {
        const Node group = layer.node["autoRuleGroups"].at(i);
        for (const Node node : group["rules"].items()) {
            TileRule& rule = set.rules.emplace_back(rule_in(node, layer, sheet));
            rule.name = group["name"].text();
            rule.on = rule.on && (group["active"].flag(true) || group["isOptional"].flag());
            rule.option = options[i];
        }
    }
    return set;
}

TileRule RuleReader::rule_in(Node node, const LayerDefinition& layer, const Tileset& sheet) const {
    TileRule rule{.on = node["active"].flag(true),
                  .stop = node["breakOnMatch"].flag(),
                  .flip_x = node["flipX"].flag(),
                  .flip_y = node["flipY"].flag(),
                  .chance = share_in(node["chance"], 1),
                  .pivot = {share_in(node["pivotX"], 0), share_in(node["pivotY"], 0)},
                  .opacity = share_in(node["alpha"], 1)};
    if (node["perlinActive"].flag()) {
        const double scale = std::clamp(node["perlinScale"].number(usual_noise_scale), 1.0 / longest_period, 1.0);
        rule.patches = std::round(1 / scale);
    }
    set_modulo(rule, node);
    set_offset(rule, node);
    set_choices(rule, node, sheet);
    set_outside(rule, node["outOfBoundsValue"]);

    const auto side = static_cast<int>(node["size"].whole(1, 2 * TileRule::most_reach + 1, 1));
    const Node pattern = node["pattern"];
    if (side % 2 == 0 || std::ssize(pattern) != std::ptrdiff_t{side} * side)
        throw Refusal("a rule's pattern is not a square with a middle.");
    for (int i = 0; i < side * side; ++i) {
        const std::int64_t wish = pattern.at(i).whole(-wish_for_anything, wish_for_anything);
        const Cell step{i / side - side / 2, i % side - side / 2};
        if (wish != 0) rule.pattern.push_back(cell_for(step.corner(), wish, layer));
    }
    if (!killers_of(layer).empty()) rule.pattern.push_back({{}, CellWish::not_terrain, {bare_name(layer)}});
    return rule;
}

PatternCell RuleReader::cell_for(Vec2 at, std::int64_t wish, const LayerDefinition& layer) const {
    const std::int64_t sought = std::abs(wish);
    const bool is_anything = sought == wish_for_anything;
    if (is_anything && !has_bare_marks_) return {at, wish > 0 ? CellWish::anything : CellWish::nothing};
    PatternCell cell{at, wish > 0 ? CellWish::terrain : CellWish::not_terrain};
    for (const GridValue& value : grid_.values) {
        const bool is_named =
            sought < wish_per_group ? value.number == sought : value.group == sought / wish_per_group - 1;
        if (is_anything || is_named) cell.terrains.push_back(terrain_name(grid_, value));
    }
    // A value that has been deleted is found nowhere, and nor is the set of rules, which is never painted.
    if (cell.terrains.empty()) cell.terrains = {rules_name(layer)};
    return cell;
}

void RuleReader::set_outside(TileRule& rule, Node value) const {
    rule.outside = value && value.number() == 0 ? Outside::nothing : Outside::no_match;
    const auto known = std::ranges::find(grid_.values, value.number(), &GridValue::number);
    if (value.number() == 0 || known == grid_.values.end()) return;
    rule.outside = Outside::terrain;
    rule.outside_terrain = terrain_name(grid_, *known);
}

Names options_on(const LayerDefinition& layer, Node instance, Node level) {
    std::set<std::string> switched_on;
    for (const Node uid : instance["optionalRules"].items()) switched_on.insert(uid.text());
    const std::optional<Names> biomes = biomes_of(level, layer);
    const Names options = options_of_groups(layer);
    Names on;
    for (std::size_t i = 0; i < options.size(); ++i) {
        const Node group = layer.node["autoRuleGroups"].at(i);
        const bool is_active = group["active"].flag(true);
        bool holds = switched_on.contains(group["uid"].text()) || (is_active && !group["isOptional"].flag());
        if (is_active && biomes && has_biomes(group, layer)) holds = suits_biomes(group, *biomes);
        if (holds && !options[i].empty()) on.push_back(options[i]);
    }
    return on;
}

}  // namespace apsis::ldtk
