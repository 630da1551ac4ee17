#include "core/level/placed_tiles.h"

#include <algorithm>
#include <limits>

namespace apsis {
namespace {

/// A band of this many is copied in microseconds, and the largest layer has only a few hundred bands.
constexpr std::size_t usual_tiles_in_band = 1024;

/// Takes from the front of `items` all that lie no further down than a row.
template <class Item, class RowOf>
std::span<const Item> take_rows(std::span<const Item>& items, int last_row, RowOf row_of) {
    const std::span<const Item> taken(items.begin(), std::ranges::upper_bound(items, last_row, {}, row_of));
    items = items.subspan(taken.size());
    return taken;
}

int row_of_placed(const PlacedTile& tile) {
    return tile.cell.row;
}

std::vector<PlacedTile> with_cells_replaced(std::span<const PlacedTile> old, std::span<const Cell> cells,
                                            std::span<const PlacedTile> tiles) {
    std::vector<PlacedTile> merged;
    merged.reserve(old.size() + tiles.size());
    auto cell = cells.begin();
    auto added = tiles.begin();
    for (const PlacedTile& tile : old) {
        for (; added != tiles.end() && added->cell < tile.cell; ++added) merged.push_back(*added);
        while (cell != cells.end() && *cell < tile.cell) ++cell;
        if (cell == cells.end() || *cell != tile.cell) merged.push_back(tile);
    }
    merged.insert(merged.end(), added, tiles.end());
    return merged;
}

}  // namespace

PlacedTiles::PlacedTiles(std::vector<PlacedTile> tiles) {
    if (!std::ranges::is_sorted(tiles, {}, &PlacedTile::cell)) std::ranges::stable_sort(tiles, {}, &PlacedTile::cell);
    add_rows(std::move(tiles));
}

void PlacedTiles::add_band(const Band& band) {
    bands_.push_back(band);
    size_ += band.tiles->size();
}

void PlacedTiles::add_rows(std::vector<PlacedTile> tiles) {
    std::span<const PlacedTile> rest = tiles;
    while (!rest.empty()) {
        // Only what makes two full bands is cut, so that painting leaves no slivers.
        const std::size_t least = rest.size() < 2 * usual_tiles_in_band ? rest.size() : usual_tiles_in_band;
        const int last_row = rest[least - 1].cell.row;
        const std::span<const PlacedTile> rows = take_rows(rest, last_row, row_of_placed);
        add_band({last_row, std::make_shared<const std::vector<PlacedTile>>(rows.begin(), rows.end())});
    }
}

std::vector<PlacedTiles::Band>::const_iterator PlacedTiles::band_for(int row) const {
    return std::ranges::lower_bound(bands_, row, {}, &Band::last_row);
}

std::vector<PlacedTile> PlacedTiles::list() const {
    std::vector<PlacedTile> all;
    all.reserve(size_);
    for (const Band& band : bands_) all.insert(all.end(), band.tiles->begin(), band.tiles->end());
    return all;
}

std::span<const PlacedTile> PlacedTiles::in_row(int row, int first, int last) const {
    const auto band = band_for(row);
    if (band == bands_.end()) return {};
    const std::vector<PlacedTile>& tiles = *band->tiles;
    const auto begin = std::ranges::lower_bound(tiles, Cell{row, first}, {}, &PlacedTile::cell);
    return {begin, std::ranges::upper_bound(begin, tiles.end(), Cell{row, last}, {}, &PlacedTile::cell)};
}

PlacedTiles PlacedTiles::replaced(std::span<const Cell> cells, std::span<const PlacedTile> tiles) const {
    if (empty()) return std::vector<PlacedTile>(tiles.begin(), tiles.end());
    PlacedTiles result;
    result.bands_.reserve(bands_.size());
    for (const Band& band : bands_) {
        const int last_row = &band == &bands_.back() ? std::numeric_limits<int>::max() : band.last_row;
        const std::span<const Cell> own_cells = take_rows(cells, last_row, &Cell::row);
        if (own_cells.empty()) {
            result.add_band(band);
            continue;
        }
        std::vector<PlacedTile> merged =
            with_cells_replaced(*band.tiles, own_cells, take_rows(tiles, last_row, row_of_placed));
        if (merged == *band.tiles) {
            result.add_band(band);
        } else {
            result.add_rows(std::move(merged));
        }
    }
    return result;
}

std::optional<std::size_t> PlacedTiles::place_of(const Band& band) const {
    const auto found = band_for(band.last_row);
    if (found == bands_.end() || found->tiles != band.tiles) return std::nullopt;
    return found - bands_.begin();
}

bool PlacedTiles::operator==(const PlacedTiles& other) const {
    if (size_ != other.size_) return false;
    // Equal lists may be cut into bands differently.
    std::span<const PlacedTile> theirs;
    auto next = other.bands_.begin();
    for (const Band& band : bands_) {
        for (std::span<const PlacedTile> ours = *band.tiles; !ours.empty();) {
            if (theirs.empty()) theirs = *(next++)->tiles;
            const std::size_t count = std::min(ours.size(), theirs.size());
            const bool are_shared = ours.data() == theirs.data();
            if (!are_shared && !std::ranges::equal(ours.first(count), theirs.first(count))) return false;
            ours = ours.subspan(count);
            theirs = theirs.subspan(count);
        }
    }
    return true;
}

}  // namespace apsis
