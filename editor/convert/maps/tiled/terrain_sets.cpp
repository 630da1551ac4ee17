#include "editor/convert/maps/tiled/terrain_sets.h"

#include <fmt/core.h>
#include <algorithm>
#include <set>
#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/level/art/tile_joins.h"
#include "core/math/polygon.h"
#include "editor/convert/maps/tiled/wang_sets.h"

namespace apsis {
namespace {

/// Far past any real game's.
constexpr std::size_t most_imported_tile_sets = 2000;
/// What a tile of a set, or the name of a set, costs. See `TiledReading::spend`.
constexpr std::size_t values_in_set_entry = 6;

/// A colour, and the one that it lies on, which is 0 for none.
using ColorOnColor = std::pair<int, int>;

/// A tile of a terrain set, as the colour that owns it sees it.
struct OwnedTile {
    int number = 0;
    int color = 0;
    std::set<int> others;  ///< Its other colours, with 0 for none.
    int bits = 0;          ///< Where it has its own.
};

std::set<int> colors_in(const WangSet& set, const WangId& id) {
    std::set<int> colors;
    for (int i = 0; i < std::ssize(id); ++i) {
        if ((set.marked & 1 << i) != 0) colors.insert(id[i]);
    }
    return colors;
}

/// A cell of ours has one terrain, so a tile with several belongs to the one that lies on the others. Beneath lies a
/// colour that never fills a tile, as air does not, and then one that borders on more, as the open ground does.
std::vector<OwnedTile> owned_tiles_of(const WangSet& set) {
    std::map<int, std::set<int>> bordered;
    std::set<int> filling;
    for (const auto& [number, id] : set.tiles) {
        std::set<int> colors = colors_in(set, id);
        if (colors.size() == 1) filling.insert(*colors.begin());
        colors.erase(0);
        for (const int color : colors) bordered[color].insert(colors.begin(), colors.end());
    }
    const auto depth = [&](int color) {
        return std::tuple(color == 0, !filling.contains(color), bordered[color].size(), color);
    };
    std::vector<OwnedTile> tiles;
    for (const auto& [number, id] : set.tiles) {
        OwnedTile& tile = tiles.emplace_back(OwnedTile{.number = number, .others = colors_in(set, id)});
        tile.color = std::ranges::min(tile.others, {}, depth);
        tile.others.erase(tile.color);
        for (int i = 0; i < std::ssize(id); ++i) tile.bits |= id[i] == tile.color ? 1 << i : 0;
    }
    return tiles;
}

/// In a corner set, a side is joined where either of its corners is the terrain: the next cell shares that corner.
int joins_of_tile(const WangSet& set, const OwnedTile& tile) {
    if (set.marked != joins::corners) return tile.bits;
    return tile.bits | ((tile.bits >> 1 | tile.bits << 1 | tile.bits >> 7) & joins::sides);
}

TileReuse reuse_allowed_by(Node transformations) {
    if (transformations["rotate"].flag()) return TileReuse::flip_and_turn;
    if (transformations["vflip"].flag()) return TileReuse::flip;
    return transformations["hflip"].flag() ? TileReuse::flip_across : TileReuse::none;
}

/// The same for two tiles that one face can stand for. Nothing for a tile that is not a whole block.
std::optional<std::uint64_t> meaning_of_block(const TileFace& face, const FaceSource& source) {
    const auto is_whole = [](const Points& ring) { return Box::of(ring) == Box{{}, {1, 1}} && signed_area(ring) == 1; };
    if (!std::ranges::all_of(face.collision, is_whole)) return std::nullopt;
    Hash hash;
    hash.add_word(face.collision.empty() ? 0 : 1);
    for (const std::string& name : source.classes) hash.add_text(name + '\n');
    for (const Property& property : source.properties)
        hash.add_text(std::visit([&](const auto& value) { return fmt::format("{}={}\n", property.name, value); },
                                 property.value));
    return hash.value();
}

/// Makes the tile sets of one terrain set, under one of its tileset's labels.
class TerrainSetMaker {
public:
    TerrainSetMaker(TiledReading& reading, TiledTileset& tileset, const WangSet& wang, const std::string& label)
        : reading_(reading),
          tileset_(tileset),
          wang_(wang),
          origin_(wang.name.empty() ? label : wang.name + ", " + label),
          tiles_(owned_tiles_of(wang)) {
        for (const OwnedTile& tile : tiles_) {
            if (fits_a_set(tile) && !tile.others.empty()) beneath_[tile.color].insert(*tile.others.begin());
        }
        for (const OwnedTile& tile : tiles_) beneath_.try_emplace(tile.color, std::set{0});
        find_usual_tiles();
        for (const auto& [color, others] : beneath_) start_sets(color);
        // The usual ones first, so that the others know whether they are needed.
        std::ranges::stable_partition(tiles_, [&](const OwnedTile& tile) { return usual_.contains(tile.number); });
        for (const OwnedTile& tile : tiles_) add_tile(tile);
    }

    ByName<TileSet> sets;
    TerrainMembers members;
    std::size_t left_out = 0;  ///< Tiles that no set can tell when to draw.

private:
    TileSetForm form() const { return wang_.marked == joins::sides ? TileSetForm::edges : TileSetForm::blob; }

    bool fits_a_set(const OwnedTile& tile) const {
        const int bits = joins_of_tile(wang_, tile);
        return tile.others.size() <= 1 && joins_in_form(bits, form()) == bits && tileset_.has_in_sheet(tile.number);
    }

    /// Its brackets keep it from being a name that dresses plain tiles, such as `ground`.
    std::string name_with(int color, const std::string& words) const {
        return fmt::format("{}{} ({})", wang_.colors[color - 1].name, words, origin_);
    }
    std::string hand_name(int color) const { return name_with(color, " by hand"); }
    std::string set_name(ColorOnColor pair) const {
        return name_with(pair.first, pair.second == 0 ? "" : " on " + wang_.colors[pair.second - 1].name);
    }

    /// Those that have the meaning that is commonest in their terrain.
    void find_usual_tiles() {
        std::map<int, std::map<std::uint64_t, std::vector<int>>> by_meaning;
        for (const OwnedTile& owned : tiles_) {
            const TiledTile& tile = tileset_.tile(owned.number);
            if (const std::optional<std::uint64_t> meaning = meaning_of_block(tile.face, tileset_.source_of(tile)))
                by_meaning[owned.color][*meaning].push_back(owned.number);
        }
        for (const auto& [color, groups] : by_meaning) {
            const auto rank = [](const auto& group) { return std::pair(group.second.size(), -group.second.front()); };
            const std::vector<int>& commonest = std::ranges::max_element(groups, {}, rank)->second;
            usual_.insert(commonest.begin(), commonest.end());
        }
    }

    /// A terrain joins all its own sets, and all those of the terrains that lie on it.
    Names joined_by(int color) const {
        Names names;
        for (const auto& [other, beneath] : beneath_) {
            if (other != color && !beneath.contains(color)) continue;
            names.push_back(hand_name(other));
            for (const int under : beneath) names.push_back(set_name({other, under}));
        }
        return names;
    }

    void start_sets(int color) {
        const Tiles& sheet = tileset_.sheet();
        const std::string code = reading_.color(wang_.colors[color - 1].node["color"]).code;
        sets[hand_name(color)] = {.image = sheet.image, .tile = sheet.tile, .color = code, .brush = false};
        for (const int under : beneath_.at(color)) {
            const std::string name = set_name({color, under});
            TileSet& set = sets[name];
            set = {.image = sheet.image,
                   .tile = sheet.tile,
                   .margin = sheet.margin,
                   .spacing = sheet.spacing,
                   .form = form(),
                   .reuse = reuse_allowed_by(tileset_.node()["transformations"]),
                   .color = code,
                   .joins_with = joined_by(color),
                   .animation = stillness_for(sheet.image)};
            std::erase(set.joins_with, name);
            for (const std::string& joined : set.joins_with) reading_.spend(values_in_set_entry + joined.size());
        }
    }

    void add_tile(const OwnedTile& tile) {
        TerrainMember& member = members[tile.number];
        member.by_hand = hand_name(tile.color);
        reading_.spend_on(member.by_hand);
        if (!fits_a_set(tile)) {
            ++left_out;
            return;
        }
        const auto listing = tileset_.listed().find(tile.number);
        const double weight = listing == tileset_.listed().end() ? 1 : listing->second["probability"].number(1);
        const std::string& animation = tileset_.tile(tile.number).face.animation;
        const bool is_usual = usual_.contains(tile.number);
        member.joins = joins_of_tile(wang_, tile);
        // A tile that the terrain fills is in all its sets.
        for (const int under : tile.others.empty() ? beneath_.at(tile.color) : tile.others) {
            const std::string name = set_name({tile.color, under});
            if (is_usual && weight > 0) drawn_.emplace(name, member.joins);
            // As a variant, a spiked or a sloping tile would be drawn in cells that are neither.
            if (!is_usual && drawn_.contains({name, member.joins})) continue;
            reading_.spend(values_in_set_entry);
            TileSet& set = sets.at(name);
            set.tiles.push_back({.at = tileset_.place_of(tile.number),
                                 .joins = member.joins,
                                 .weight = std::max(weight, 0.0),
                                 .animation = animation == set.animation ? "" : animation});
            if (member.set.empty()) member.set = name;
        }
        member.is_usual = is_usual && weight > 0;
    }

    TiledReading& reading_;
    TiledTileset& tileset_;
    const WangSet& wang_;
    std::string origin_;
    std::vector<OwnedTile> tiles_;
    std::map<int, std::set<int>> beneath_;  ///< For each colour that owns tiles, those that it lies on.
    std::set<int> usual_;
    std::set<std::pair<std::string, int>> drawn_;  ///< The sets and joins for which there is a usual tile.
};

bool can_join_art(const Art& art, const ByName<TileSet>& sets) {
    return std::ranges::all_of(sets, [&](const auto& entry) {
        const TileSet* taken = find_named(art.tile_sets, entry.first);
        return !taken || *taken == entry.second;
    });
}

bool has_terrain_properties(const WangSet& set) {
    const auto has_any = [](Node node) { return !node["properties"].items().empty() || !node["class"].text().empty(); };
    return has_any(set.node) || std::ranges::any_of(set.colors, has_any, &WangColor::node);
}

TerrainMembers add_wang_set(TiledReading& reading, TiledTileset& tileset, const WangSet& wang) {
    Art& art = reading.game.art;
    const std::string named = "terrain set " + in_quotes(wang.name) + " of the tileset " + in_quotes(tileset.name());
    const auto refuse = [&](const char* cause) {
        reading.game.dropped.add("The " + named + ", " + cause + "; its tiles stay as placed");
        return TerrainMembers{};
    };
    if (tileset.sheet().image.empty()) return refuse("whose tiles are not in one picture");
    for (const std::string& label : tileset.labels()) {
        TerrainSetMaker maker(reading, tileset, wang, label);
        if (art.tile_sets.size() + maker.sets.size() > most_imported_tile_sets)
            return refuse("which is past the limit of 2,000 tile sets");
        if (!can_join_art(art, maker.sets)) continue;
        art.tile_sets.merge(maker.sets);
        if (has_terrain_properties(wang)) reading.game.dropped.add("The classes and properties in the " + named);
        if (maker.left_out > 0)
            reading.game.dropped.add(fmt::format(
                "Painting with {} of the {}, where three terrains meet or a corner stands alone; they stay as placed",
                counted(maker.left_out, "tile"), named));
        return std::move(maker.members);
    }
    return refuse("which has the name of another");
}

}  // namespace

TerrainMembers add_terrain_sets(TiledReading& reading, TiledTileset& tileset) {
    TerrainMembers members;
    try {
        for (const WangSet& wang : wang_sets_of(tileset)) members.merge(add_wang_set(reading, tileset, wang));
    } catch (const Refusal& refusal) {
        reading.game.dropped.add("The terrain sets of the tileset " + in_quotes(tileset.name()) + ": " +
                                 refusal.what());
    }
    return members;
}

void drop_unused_hand_sets(ForeignGame& game) {
    std::set<std::string> used;
    for (const ForeignMap& map : game.maps) {
        for (const ForeignLayer& layer : map.layers) {
            for (const TileFace& face : layer.faces) used.insert(face.tile_set);
        }
    }
    ByName<TileSet>& sets = game.art.tile_sets;
    std::erase_if(sets, [&](const auto& entry) { return entry.second.tiles.empty() && !used.contains(entry.first); });
    for (auto& [name, set] : sets)
        std::erase_if(set.joins_with, [&](const std::string& joined) { return !sets.contains(joined); });
}

}  // namespace apsis
