#pragma once

#include "core/scene/terrain/ground_piece.h"
#include "core/sim/walker/walker.h"

/// Which stretches of ground are floors, walls and ceilings.
namespace apsis {

enum class Facing : std::uint8_t { floor, wall, ceiling };

/// A straight stretch of a rim that faces one way. The ground lies at its right hand.
struct GroundSide {
    Pose start;  ///< Its x leads along the side, and its y into the ground.
    double length = 0;
    Facing facing = Facing::wall;
    Vec2 plumb;  ///< Against the gravity, on a floor where that is even and cannot turn. Otherwise zero.

    bool operator==(const GroundSide& other) const {
        return start.position == other.start.position && length == other.length && facing == other.facing &&
               plumb == other.plumb && way() == other.way();
    }
    Vec2 way() const { return start.turn; }
    Vec2 at(double along) const { return start.position + way() * along; }
    Vec2 end() const { return at(length); }
    bool is_upright() const;
};

/// Sides that follow one another.
struct SideChain {
    std::vector<GroundSide> sides;  ///< At least one.
    bool closed = false;

    bool operator==(const SideChain&) const = default;
};

/// All that decides where the player can stand.
struct FloorRule {
    const GravityField& field;
    const SourcesOff& off;
    const Frames& frames;
    Gait gait;
    bool has_endless_well = false;  ///< One that has no range, and so is in no index.
};

/// Where a piece's own space lies in the world.
struct GroundPlace {
    Shift shift;
    bool is_fixed = true;
};

/// A floor is where the player's body, stood on the spot and upright in the gravity at its centre, has its footing.
std::vector<SideChain> faced_sides(const GroundPiece& piece, const std::vector<Rim>& rims, const FloorRule& rule,
                                   const GroundPlace& place);

/// Chains, with their sides indexed.
class GroundSides {
public:
    explicit GroundSides(std::vector<SideChain> chains);

    const std::vector<SideChain>& chains() const { return chains_; }
    /// Calls `visit(chain, side)` for each side that may reach into the area.
    template <class Visit>
    void query(const Box& area, Visit&& visit) const {
        index_.query(area, [&](int i) {
            const SideChain& chain = chains_[places_[i].first];
            visit(chain, chain.sides[places_[i].second]);
        });
    }

private:
    std::vector<SideChain> chains_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> places_;  ///< Of each side's chain, and of it in that.
    BoxTree index_;
};

}  // namespace apsis
