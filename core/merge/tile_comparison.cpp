#include "core/merge/tile_comparison.h"

#include <map>
#include <tuple>

#include "core/format/field_json.h"

namespace apsis {
namespace {

const FieldInfo& tile_map_field() {
    static const FieldInfo field{.type = FieldType::tile_map};
    return field;
}

bool shows_the_same(const TileFace& a, const TileFace& b) {
    return std::tie(a.image, a.region, a.color) == std::tie(b.image, b.region, b.color);
}

/// For each place in the palette of `after`, whether some cell names that place in both versions.
std::vector<bool> places_kept_in_a_cell(const TileMap& before, const TileMap& after) {
    std::vector<bool> is_kept(after.faces().size(), false);
    const std::vector<PlacedTile> old_tiles = before.tiles().list();
    const std::vector<PlacedTile> new_tiles = after.tiles().list();
    CellWalk earlier(old_tiles);
    CellWalk later(new_tiles);
    while (const std::optional<Cell> cell = CellWalk::next_of({&earlier, &later})) {
        const std::span<const PlacedTile> old_stack = earlier.take(*cell);
        const std::span<const PlacedTile> new_stack = later.take(*cell);
        for (std::size_t i = 0; i < std::min(old_stack.size(), new_stack.size()); ++i) {
            if (old_stack[i].face == new_stack[i].face) is_kept[new_stack[i].face] = true;
        }
    }
    return is_kept;
}

/// Pairs the faces of two palettes, by the surest sign first.
class FaceMatching {
public:
    FaceMatching(const TileMap& before, const TileMap& after)
        : before_(before.faces()), after_(after.faces()), places_(after_.size()), is_taken_(before_.size(), false) {}

    template <class Test>
    void match_in_place(Test is_same_face) {
        for (std::size_t i = 0; i < std::min(before_.size(), after_.size()); ++i) {
            if (!places_[i] && !is_taken_[i] && is_same_face(i)) pair(i, i);
        }
    }

    void match_moved() {
        std::multimap<std::string, std::size_t> unmatched;
        for (std::size_t i = 0; i < before_.size(); ++i) {
            if (!is_taken_[i]) unmatched.emplace(face_json(before_[i]), i);
        }
        for (std::size_t i = 0; i < after_.size(); ++i) {
            if (places_[i]) continue;
            const auto found = unmatched.find(face_json(after_[i]));
            if (found == unmatched.end()) continue;
            pair(found->second, i);
            unmatched.erase(found);
        }
    }

    const std::vector<std::optional<int>>& places() const { return places_; }

private:
    void pair(std::size_t earlier, std::size_t later) {
        places_[later] = static_cast<int>(earlier);
        is_taken_[earlier] = true;
    }

    const std::vector<TileFace>& before_;
    const std::vector<TileFace>& after_;
    std::vector<std::optional<int>> places_;
    std::vector<bool> is_taken_;
};

}  // namespace

std::optional<TileMap> parse_tile_map(const std::string& json) {
    if (json.empty()) return TileMap();
    const std::optional<Value> value = parse_value(tile_map_field(), json);
    if (!value) return std::nullopt;
    return std::get<TileMap>(*value);
}

std::string tile_map_json(const TileMap& map) {
    return write_value(tile_map_field(), map);
}

std::string face_json(const TileFace& face) {
    return write_fields(face_fields(), face);
}

std::vector<std::optional<int>> earlier_places(const TileMap& before, const TileMap& after) {
    FaceMatching matching(before, after);
    matching.match_in_place([&](std::size_t i) { return before.faces()[i] == after.faces()[i]; });
    matching.match_moved();
    // A face that has been edited still has its picture or its tiles. One with neither has only taken a free place.
    const std::vector<bool> is_kept = places_kept_in_a_cell(before, after);
    matching.match_in_place(
        [&](std::size_t i) { return is_kept[i] || shows_the_same(before.faces()[i], after.faces()[i]); });
    return matching.places();
}

std::vector<PlacedTile> renumbered(const TileMap& map, const std::vector<int>& places) {
    std::vector<PlacedTile> tiles = map.tiles().list();
    for (PlacedTile& tile : tiles) tile.face = places[tile.face];
    return tiles;
}

std::optional<Cell> CellWalk::next_of(std::initializer_list<const CellWalk*> walks) {
    std::optional<Cell> next;
    for (const CellWalk* walk : walks) {
        if (walk->rest_.empty()) continue;
        const Cell cell = walk->rest_.front().cell;
        if (!next || cell < *next) next = cell;
    }
    return next;
}

std::span<const PlacedTile> CellWalk::take(Cell cell) {
    std::size_t count = 0;
    while (count < rest_.size() && rest_[count].cell == cell) ++count;
    const std::span<const PlacedTile> stack = rest_.first(count);
    rest_ = rest_.subspan(count);
    return stack;
}

}  // namespace apsis
