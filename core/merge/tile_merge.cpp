#include "core/merge/tile_merge.h"

#include <fmt/core.h>

#include <map>

#include "core/format/field_json.h"

namespace apsis {
namespace {

/// One numbering for the faces of all three versions, which starts with the base's.
class JointPalette {
public:
    explicit JointPalette(const TileMap& base) : base_(base) {
        for (const TileFace& face : base.faces()) faces.push_back({.base = face_json(face)});
    }

    /// Notes a side's faces as that `version` of them, and returns the side's tiles in the joint numbering.
    std::vector<PlacedTile> add(const TileMap& side, std::string Versions::*version) {
        const std::vector<std::optional<int>> earlier = earlier_places(base_, side);
        std::vector<int> places;
        for (std::size_t i = 0; i < earlier.size(); ++i) {
            std::string json = face_json(side.faces()[i]);
            places.push_back(earlier[i] ? *earlier[i] : place_of_added(json));
            faces[places.back()].*version = std::move(json);
        }
        return renumbered(side, places);
    }

    std::vector<Versions> faces;

private:
    /// A face that both sides have added gets one place.
    int place_of_added(const std::string& json) {
        const auto [entry, is_new] = added_.try_emplace(json, static_cast<int>(faces.size()));
        if (is_new) faces.emplace_back();
        return entry->second;
    }

    const TileMap& base_;
    std::map<std::string, int> added_;
};

/// The tiles of one cell.
struct TileStack {
    std::span<const PlacedTile> tiles;
    bool operator==(const TileStack& other) const { return std::ranges::equal(tiles, other.tiles); }
};

std::vector<PlacedTile> merge_cells(const JsonPlace& place, const Three<std::vector<PlacedTile>>& tiles,
                                    Merging& merging) {
    Three<CellWalk> walks{CellWalk(tiles.base), CellWalk(tiles.ours), CellWalk(tiles.theirs)};
    std::vector<PlacedTile> merged;
    std::vector<Cell> in_conflict;
    while (const std::optional<Cell> cell = CellWalk::next_of({&walks.base, &walks.ours, &walks.theirs})) {
        const Three<TileStack> stacks{{walks.base.take(*cell)}, {walks.ours.take(*cell)}, {walks.theirs.take(*cell)}};
        const TileStack* agreed = stacks.agreed();
        if (!agreed) in_conflict.push_back(*cell);
        const TileStack& kept = agreed ? *agreed : stacks.of(merging.winner);
        merged.insert(merged.end(), kept.tiles.begin(), kept.tiles.end());
    }
    if (in_conflict.empty()) return merged;
    merging.conflicts.push_back(fmt::format(
        "Both sides changed {} of {}, {} column {}, row {}.", counted(in_conflict.size(), "cell"), place.holder,
        in_conflict.size() == 1 ? "at" : "starting at", in_conflict.front().column, in_conflict.front().row));
    return merged;
}

/// The JSON is that of a face, or is merged from the fields of three, and so is sure to be read.
TileFace face_from(const std::string& json) {
    TileFace face;
    static_cast<void>(read_json_text(json, [&](const Json& object) { face = read_fields(object, face_fields()); }));
    return face;
}

}  // namespace

TileMap merge_tile_maps(const JsonPlace& place, const Three<TileMap>& maps, const MergeFace& merge_face,
                        Merging& merging) {
    JointPalette palette(maps.base);
    const Three<std::vector<PlacedTile>> numbered{maps.base.tiles().list(), palette.add(maps.ours, &Versions::ours),
                                                  palette.add(maps.theirs, &Versions::theirs)};
    std::vector<PlacedTile> tiles = merge_cells(place, numbered, merging);

    std::vector<bool> is_used(palette.faces.size(), false);
    for (const PlacedTile& tile : tiles) is_used[tile.face] = true;
    std::vector<TileFace> faces;
    std::vector<int> final_places;
    for (std::size_t i = 0; i < palette.faces.size(); ++i) {
        Versions face = palette.faces[i];
        final_places.push_back(static_cast<int>(faces.size()));
        // A face that one side has dropped stays for as long as the other side's tiles need it.
        const bool is_dropped = !face.base.empty() && (face.ours.empty() || face.theirs.empty());
        if (is_dropped && !is_used[i]) continue;
        if (face.ours.empty()) face.ours = face.base;
        if (face.theirs.empty()) face.theirs = face.base;
        faces.push_back(face_from(merge_face(face_place(faces.size(), place), face)));
    }
    for (PlacedTile& tile : tiles) tile.face = final_places[tile.face];
    return {std::move(faces), std::move(tiles)};
}

}  // namespace apsis
