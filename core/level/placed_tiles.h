#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/level/tile.h"

namespace apsis {

/// A layer's tiles, in order of cell. They lie in bands of whole rows, which copies share, so an edit costs only the
/// bands that it touches.
class PlacedTiles {
public:
    struct Band {
        int last_row = 0;
        std::shared_ptr<const std::vector<PlacedTile>> tiles;  ///< Never empty.
    };

    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = PlacedTile;
        using difference_type = std::ptrdiff_t;
        using pointer = const PlacedTile*;
        using reference = const PlacedTile&;

        Iterator() = default;
        explicit Iterator(const Band* band) : band_(band) {}

        reference operator*() const { return (*band_->tiles)[place_]; }
        pointer operator->() const { return &**this; }
        Iterator& operator++() {
            ++place_;
            if (place_ == band_->tiles->size()) *this = Iterator(band_ + 1);
            return *this;
        }
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const Band* band_ = nullptr;
        std::size_t place_ = 0;
    };

    PlacedTiles() = default;
    /// In any order. Tiles in one cell stack in the order given.
    PlacedTiles(std::vector<PlacedTile> tiles);

    Iterator begin() const { return Iterator(bands_.data()); }
    Iterator end() const { return Iterator(bands_.data() + bands_.size()); }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const PlacedTile& front() const { return *begin(); }
    /// Copies every tile.
    std::vector<PlacedTile> list() const;
    /// Those of one row, from the first column to the last.
    std::span<const PlacedTile> in_row(int row, int first, int last) const;

    /// With the cells emptied, and `tiles` put in. Both are in order of cell, and each tile is in one of the cells.
    PlacedTiles replaced(std::span<const Cell> cells, std::span<const PlacedTile> tiles) const;

    const std::vector<Band>& bands() const { return bands_; }
    /// Where this has a band of another list, if they share it.
    std::optional<std::size_t> place_of(const Band& band) const;

    bool operator==(const PlacedTiles& other) const;

private:
    void add_band(const Band& band);
    /// Cuts them into bands.
    void add_rows(std::vector<PlacedTile> tiles);
    std::vector<Band>::const_iterator band_for(int row) const;

    std::vector<Band> bands_;
    std::size_t size_ = 0;
};

}  // namespace apsis
