#include "core/analysis/neighbourhood.h"

#include <algorithm>

#include "core/level/geometry.h"
#include "core/level/level_bounds.h"
#include "core/level/tuning.h"

namespace apsis {
namespace {

/// These do nothing to the player while all else holds still.
constexpr KindSet idle_kinds =
    kinds_of<Decor, Sign, Marker, Spawn, Goal, Checkpoint, Enemy, Trigger, Room, CameraZone, Wire, Instance>;

/// Whether entities take up the same room under both.
bool same_shapes(const Settings& a, const Settings& b) {
    return &a == &b || (a.sprites == b.sprites && a.sprite_libraries == b.sprite_libraries &&
                        a.prefab_sprites == b.prefab_sprites && a.player.radius == b.player.radius &&
                        a.player.height == b.player.height);
}

bool pulls_everywhere(const Entity& entity) {
    return pull_of(entity) && !pull_of(entity)->range;
}

bool is_teleport(const Entity& entity) {
    return entity.is<Pad>() && entity.as<Pad>()->mode == PadMode::teleport;
}

/// The tiles of a layer that may reach into the area, and a rim of cells more, so that the cut itself lies outside it.
TileMap tiles_near(const Entity& entity, const Tiles& tiles, const Box& area) {
    constexpr double rim_cells = 2;
    Box cells;
    for (const Vec2 corner : TurnedBox{{area.centre()}, area.size() / 2}.corners())
        cells.add(in_cells(entity, tiles, corner));
    const double spare = tiles.map.reach() + rim_cells;
    const Box whole = tiles.map.bounds().grown(spare);
    const Vec2 first = whole.nearest(cells.grown(spare).min);
    const Vec2 last = whole.nearest(cells.grown(spare).max);

    std::vector<PlacedTile> kept;
    for (int row = static_cast<int>(first.y); row <= static_cast<int>(last.y); ++row) {
        const std::span<const PlacedTile> run =
            tiles.map.in_row(row, static_cast<int>(first.x), static_cast<int>(last.x));
        kept.insert(kept.end(), run.begin(), run.end());
    }
    return {tiles.map.faces(), std::move(kept)};
}

Entity copy_for(const Box& area, const Entity& entity) {
    constexpr std::size_t many_tiles = 20'000;  // Fewer are quicker to keep, since their outline is known already.
    Entity copy = entity;
    auto* tiles = copy.as<Tiles>();
    if (tiles && tiles->map.tiles().size() > many_tiles) tiles->map = tiles_near(entity, *tiles, area);
    return copy;
}

}  // namespace

Neighbourhoods::Part Neighbourhoods::part_for(const EntityList::Chunk& chunk) const {
    Part part;
    std::vector<Box> boxes;
    for (const EntityRef& entity : chunk.entities) {
        const Box box = entity->is<Instance>() ? Box{} : travel_bounds(*entity, level_.settings());
        part.extent.add(box);
        if (const auto* wire = entity->as<Wire>()) {
            for (const std::string& target : wire->to) part.wires_by_target.emplace(target, entity.get());
        }
        const auto* pickup = entity->as<Pickup>();
        if (pickup && pickup->grants) part.power_ups.push_back(&*pickup->grants);

        if (pulls_everywhere(*entity)) {
            part.acting_everywhere.push_back(entity.get());
        } else if (!idle_kinds.contains(*entity)) {
            part.placed.push_back(entity.get());
            boxes.push_back(pull_of(*entity) ? box.grown(*pull_of(*entity)->range) : box);
        }
    }
    part.index = BoxTree(boxes);
    return part;
}

void Neighbourhoods::follow(const Level& level) {
    if (!same_shapes(level.settings(), level_.settings())) parts_ = {};
    level_ = level;
    parts_.follow(level.entities(), [&](const EntityList::Chunk& chunk) { return part_for(chunk); });
}

void Neighbourhoods::add_acting_in(const Box& area, std::vector<const Entity*>& found) const {
    for (const auto& part : parts_.values()) {
        part->index.query(area, [&](int item) { found.push_back(part->placed[item]); });
        found.insert(found.end(), part->acting_everywhere.begin(), part->acting_everywhere.end());
    }
}

void Neighbourhoods::add_wires_to(const Entity& target, std::vector<const Entity*>& found) const {
    for (const auto& part : parts_.values()) {
        const auto [first, last] = part->wires_by_target.equal_range(target.id);
        for (auto entry = first; entry != last; ++entry) found.push_back(entry->second);
    }
}

Level Neighbourhoods::around(const Box& area) const {
    std::vector<const Entity*> found;
    add_acting_in(area, found);
    for (const Entity* entity : std::vector(found)) {
        // The gravity at a ladder's middle says which end is its top.
        if (entity->is<Ladder>() && !area.contains(entity->position))
            add_acting_in(Box::around(entity->position, 0), found);
        if (is_teleport(*entity)) found.push_back(level_.entities().find(entity->as<Pad>()->target));
    }
    // A wire says whether its gravity or its pad works as the level starts.
    for (const Entity* entity : std::vector(found)) {
        if (is_gravity_source(*entity) || entity->is<Pad>()) add_wires_to(*entity, found);
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());

    std::vector<Entity> copies;
    copies.reserve(found.size());
    for (const Entity* entity : found) copies.push_back(copy_for(area, *entity));
    return {level_.settings(), std::move(copies)};
}

Box Neighbourhoods::bounds() const {
    Box content;
    for (const auto& part : parts_.values()) content.add(part->extent);
    return death_bounds(level_.settings(), content.empty() ? Box::around({}, 0) : content);
}

std::optional<Player> Neighbourhoods::powered_tuning() const {
    std::optional<Player> tuning;
    for (const auto& part : parts_.values()) {
        for (const Grants* grants : part->power_ups)
            tuning = with_grants(tuning.value_or(level_.settings().player), *grants);
    }
    return tuning;
}

}  // namespace apsis
