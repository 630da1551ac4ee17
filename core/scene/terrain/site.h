#pragma once

#include "core/scene/terrain/style_art.h"

namespace apsis {

/// A piece of ground, as far as dressing needs to know it.
struct StyledPiece {
    std::shared_ptr<const GroundPiece> piece;
    std::shared_ptr<const GroundSides> sides;
    std::shared_ptr<const StyleArt> style;  ///< Null if it keeps another look.
    bool is_see_through = false;            ///< It is one-way, and its style does not tell that.
    bool is_barren = false;  ///< Scatter would mislead: it is a belt, or is deadly in a style for other ground.

    bool operator==(const StyledPiece&) const = default;

    /// Null where it is bare.
    const StripArt* strip_on(const GroundSide& side) const {
        const bool has_only_floors = is_see_through || piece->is_line;
        return style && (side.facing == Facing::floor || !has_only_floors) ? style->strip(side.facing) : nullptr;
    }
};

/// A piece that is to be dressed, and those round it with which it is dressed as one.
class Site {
public:
    /// Its own comes first.
    explicit Site(std::span<const StyledPiece> pieces) : pieces_(pieces) {
        std::vector<Box> boxes;
        boxes.reserve(pieces.size());
        for (const StyledPiece& each : pieces) boxes.push_back(each.piece->bounds());
        index_ = BoxTree(boxes);
    }

    const StyledPiece& own() const { return pieces_.front(); }
    const StyleArt& style() const { return *own().style; }

    /// Calls `visit(piece)` for each that may reach into the area, its own too.
    template <class Visit>
    void query(const Box& area, Visit&& visit) const {
        index_.query(area, [&](int i) { visit(pieces_[i]); });
    }

private:
    std::span<const StyledPiece> pieces_;
    BoxTree index_;
};

}  // namespace apsis
