#include "editor/convert/maps/meaning/joining.h"

#include <algorithm>
#include <numeric>
#include "editor/convert/maps/meaning/footing.h"

namespace apsis {
namespace {

/// In px. Maps that are no further apart touch, and ground that is no further from an edge lies on it.
constexpr double touching_gap = 1;
/// In px. No player gets through less.
constexpr double narrowest_passage = 8;

/// What the border between two maps is like, from the least open.
enum class Border {
    none,     ///< They do not touch.
    sealed,   ///< Ground covers it all.
    open,     ///< It is open at an end, as the sky is between any two levels that lie side by side.
    doorway,  ///< It has a gap with ground on both sides, which somebody must have lined up.
};

/// One map, as it lies among the others.
struct Neighbour {
    const ForeignMap* map = nullptr;
    Box area;
    std::vector<Box> walls;  ///< The ground that lies on its edges.
    bool has_start = false;
    bool has_exit = false;
};

std::vector<Box> walls_on_edges(const ForeignMap& map, const Meanings& meanings) {
    const Box inside = map.room.box().bounds().grown(-touching_gap);
    std::vector<Box> walls;
    const auto add = [&](const Box& box) {
        if (!inside.contains(box.min) || !inside.contains(box.max)) walls.push_back(box.moved(map.place));
    };
    for (const ForeignLayer& layer : map.layers) {
        const std::vector<TileRole> roles = meanings.roles_in(layer);
        for (const PlacedTile& tile : layer.tiles) {
            if (roles[tile.face] == TileRole::solid || roles[tile.face] == TileRole::ice) add(layer.box_of(tile.cell));
        }
        for (const ForeignObject& object : layer.objects) {
            if (object.points.empty() && meanings.kind_of(object, layer) == "solid") add(object.box().bounds());
        }
    }
    return walls;
}

Border border_between(const Neighbour& a, const Neighbour& b) {
    const Box reach = a.area.grown(touching_gap);
    if (a.map->plane != b.map->plane || !reach.overlaps(b.area)) return Border::none;
    const Box shared{reach.nearest(b.area.min), reach.nearest(b.area.max)};
    const auto along = shared.size().x > shared.size().y ? &Vec2::x : &Vec2::y;
    if (shared.size().*along < narrowest_passage) return Border::none;

    std::vector<std::pair<double, double>> covered;
    for (const Neighbour* side : {&a, &b}) {
        for (const Box& wall : side->walls) {
            if (wall.overlaps(shared)) covered.emplace_back(wall.min.*along, wall.max.*along);
        }
    }
    std::ranges::sort(covered);
    Border border = Border::sealed;
    double reached = shared.min.*along;
    for (const auto& [from, to] : covered) {
        const bool is_past_ground = reached > shared.min.*along + touching_gap;
        if (from - reached >= narrowest_passage)
            border = std::max(border, is_past_ground ? Border::doorway : Border::open);
        reached = std::max(reached, to);
    }
    return shared.max.*along - reached >= narrowest_passage ? std::max(border, Border::open) : border;
}

class Joiner {
public:
    Joiner(const ForeignGame& game, const Meanings& meanings) : firsts_(game.maps.size()) {
        std::iota(firsts_.begin(), firsts_.end(), 0);
        for (const ForeignMap& map : game.maps) {
            maps_.push_back({&map, map.room.box().bounds().moved(map.place), walls_on_edges(map, meanings),
                             start_in(map, meanings).has_value(), first_of_kind(map, meanings, "goal").has_value()});
            level_has_start_.push_back(maps_.back().has_start);
        }
    }

    /// For each map, the place of the first in its level.
    MapPlaces firsts() {
        std::vector<std::pair<std::size_t, std::size_t>> sealed;
        for (std::size_t later = 0; later < maps_.size(); ++later) {
            for (std::size_t earlier = 0; earlier < later; ++earlier) {
                const Border border = border_between(maps_[earlier], maps_[later]);
                if (border == Border::none || is_own_export(*maps_[earlier].map) || is_own_export(*maps_[later].map))
                    continue;
                if (leads_on(earlier, later, border)) join(earlier, later);
                if (border == Border::sealed && !maps_[later].map->is_in_row) sealed.emplace_back(earlier, later);
            }
        }
        // A sealed room with no start is a secret of the level that it touches, or is reached by a teleporter.
        for (const auto& [a, b] : sealed) {
            if (level_has_start_[first_of(a)] != level_has_start_[first_of(b)]) join(a, b);
        }
        for (std::size_t place = 0; place < firsts_.size(); ++place) firsts_[place] = first_of(place);
        return firsts_;
    }

private:
    bool leads_on(std::size_t earlier, std::size_t later, Border border) const {
        const Neighbour& a = maps_[earlier];
        const Neighbour& b = maps_[later];
        if (border == Border::sealed) return false;
        // Levels in a row touch whether or not that is meant.
        if (b.map->is_in_row)
            return !b.has_start && !a.has_exit && (level_has_start_[first_of(earlier)] || border == Border::doorway);
        if (a.has_start && b.has_start) return border == Border::doorway && !(a.has_exit && b.has_exit);
        return true;
    }

    std::size_t first_of(std::size_t place) const {
        while (firsts_[place] != place) place = firsts_[place];
        return place;
    }

    void join(std::size_t a, std::size_t b) {
        const std::size_t first = std::min(first_of(a), first_of(b));
        const std::size_t second = std::max(first_of(a), first_of(b));
        firsts_[second] = first;
        level_has_start_[first] = level_has_start_[first] || level_has_start_[second];
    }

    std::vector<Neighbour> maps_;
    MapPlaces firsts_;                   ///< Of each map, an earlier one of its level, or itself.
    std::vector<bool> level_has_start_;  ///< By the place of its first map.
};

}  // namespace

std::vector<MapPlaces> levels_in(const ForeignGame& game, const ImportChoices& choices) {
    MapPlaces firsts(game.maps.size());
    if (choices.joining == Joining::apart) std::iota(firsts.begin(), firsts.end(), 0);
    if (choices.joining == Joining::automatic && game.maps.size() > 1)
        firsts = Joiner(game, Meanings(choices)).firsts();
    std::map<std::size_t, MapPlaces> by_first;
    for (std::size_t place = 0; place < firsts.size(); ++place) by_first[firsts[place]].push_back(place);
    std::vector<MapPlaces> levels;
    levels.reserve(by_first.size());
    for (auto& [first, maps] : by_first) levels.push_back(std::move(maps));
    return levels;
}

}  // namespace apsis
