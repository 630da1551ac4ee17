#include "core/level/art/tile_baking.h"

#include <algorithm>
#include <map>

#include "core/base/limits.h"
#include "core/level/art/tile_chooser.h"

namespace apsis {
namespace {

/// A chosen picture, as a tile of a map would hold it.
struct BakedPicture {
    Cell cell;
    Vec2 offset;
    ChosenTile chosen;
};

/// In order of cell, and then from the back. One that lies between cells is put in the last that it covers, so that it
/// is still drawn over the others.
std::vector<BakedPicture> pictures_to_bake(const TileMap& map, const LayerTerrains& terrains) {
    const TileChooser chooser(map, terrains);
    std::vector<BakedPicture> pictures;
    for (const ChosenTile& chosen : chooser.within(terrains.box().grown(chooser.overhang()), limits::tiles_in_layer)) {
        constexpr double steps_in_cell = 1e6;  // Rounding to these makes one offset the same in every cell.
        const Cell cell = cell_at({std::ceil(chosen.corner.x), std::ceil(chosen.corner.y)});
        const Vec2 steps = (chosen.corner - cell.corner()) * steps_in_cell;
        pictures.push_back({cell, Vec2{std::round(steps.x), std::round(steps.y)} / steps_in_cell, chosen});
    }
    std::ranges::stable_sort(pictures, {}, &BakedPicture::cell);
    return pictures;
}

/// Builds a map, with one face for each pair of a picture and a painted face.
class BakedMap {
public:
    BakedMap(const TileMap& painted, const LayerTerrains& terrains) : painted_(painted), terrains_(terrains) {}

    /// One of the two may be null.
    void add(const BakedPicture* picture, const PlacedTile* painted) {
        Key key;
        if (picture) {
            const ChosenTile& chosen = picture->chosen;
            key = {chosen.set, chosen.animation, {chosen.at.x, chosen.at.y, picture->offset.x, picture->offset.y}};
        }
        if (painted) key.face = painted->face;
        const auto [entry, is_new] = places_.try_emplace(key, static_cast<int>(faces_.size()));
        if (is_new) faces_.push_back(face_for(picture, key.face));
        if (picture) {
            tiles_.push_back({picture->cell, entry->second, picture->chosen.flips});
        } else if (painted) {
            tiles_.push_back({painted->cell, entry->second, painted->flips});
        }
    }

    /// Whether one tile can be both, with the painted one's collision unchanged by the picture's flips.
    bool can_merge(const BakedPicture& picture, const PlacedTile& painted) const {
        const TileFace& face = painted_.faces()[painted.face];
        const bool fills_cell = face.size == Vec2{1, 1} && face.offset == Vec2{} && picture.offset == Vec2{};
        const bool has_no_way_up = face.is_block() && face.collision.empty();
        return terrains_.of(painted.face).is_chosen() && fills_cell &&
               (has_no_way_up || picture.chosen.flips == painted.flips);
    }

    Result<TileMap> finished() && {
        if (tiles_.size() > limits::tiles_in_layer || faces_.size() > limits::faces_in_layer)
            return fail("The layer would pass the limit of 400,000 tiles, or of 16,384 different ones.");
        return TileMap(std::move(faces_), std::move(tiles_));
    }

private:
    struct Key {
        const TileSet* set = nullptr;
        std::string_view animation;
        std::array<double, 4> place_and_offset{};
        int face = -1;

        auto operator<=>(const Key&) const = default;
    };

    TileFace face_for(const BakedPicture* picture, int painted) const {
        if (painted >= 0 && !terrains_.of(painted).is_chosen()) return painted_.faces()[painted];
        TileFace face = painted >= 0 ? painted_.faces()[painted] : TileFace{.solid = false};
        face.tile_set.clear();
        face.image = picture ? picture->chosen.set->image : "";
        face.animation = picture ? picture->chosen.animation : "";
        face.region.reset();
        if (picture) {
            face.region = picture->chosen.set->region_of(picture->chosen.at);
            face.offset = picture->offset;
        } else {
            face.color.clear();  // It is now unseen, and only collides.
        }
        return face;
    }

    const TileMap& painted_;
    const LayerTerrains& terrains_;
    std::map<Key, int> places_;
    std::vector<TileFace> faces_;
    std::vector<PlacedTile> tiles_;
};

}  // namespace

Result<TileMap> map_of_chosen_tiles(const TileMap& map, const LayerTerrains& terrains) {
    BakedMap baked(map, terrains);
    for (const BakedPicture& picture : pictures_to_bake(map, terrains)) baked.add(&picture, nullptr);
    return std::move(baked).finished();
}

Result<TileMap> with_chosen_tiles_baked(const TileMap& map, const LayerTerrains& terrains) {
    BakedMap baked(map, terrains);
    const std::vector<BakedPicture> pictures = pictures_to_bake(map, terrains);
    auto next = pictures.begin();
    for (const PlacedTile& tile : map.tiles()) {
        // The pictures of a cell go under what was painted in it, and the first that can be merged with that is.
        bool is_merged = false;
        for (; next != pictures.end() && next->cell <= tile.cell; ++next) {
            const bool merges = !is_merged && next->cell == tile.cell && baked.can_merge(*next, tile);
            baked.add(&*next, merges ? &tile : nullptr);
            is_merged = is_merged || merges;
        }
        if (!is_merged) baked.add(nullptr, &tile);
    }
    for (; next != pictures.end(); ++next) baked.add(&*next, nullptr);
    return std::move(baked).finished();
}

}  // namespace apsis
