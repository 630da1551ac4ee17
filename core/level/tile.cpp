#include "core/level/tile.h"

#include <algorithm>

#include "core/base/limits.h"

namespace apsis {

Box TileFace::collision_shares() const {
    Box box{{0, 0}, {1, 1}};
    for (const Points& ring : collision) box.add(Box::of(ring));
    return box;
}

Box box_in_cells(const PlacedTile& tile, const TileFace& face) {
    const Vec2 size = tile.flips.swapped ? Vec2{face.size.y, face.size.x} : face.size;
    const Vec2 corner = tile.cell.corner() + Vec2{0, 1 - size.y} + face.offset;
    return Box::between(corner, corner + size);
}

Cell cell_at(Vec2 point) {
    const auto whole = [](double n) {
        return static_cast<int>(std::clamp(std::floor(n), -limits::coordinate, limits::coordinate));
    };
    return {whole(point.y), whole(point.x)};
}

}  // namespace apsis
