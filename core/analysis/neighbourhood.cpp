#include "core/analysis/neighbourhood.h"

#include <algorithm>
#include <unordered_set>

#include "core/level/geometry.h"
#include "core/level/level_bounds.h"
#include "core/level/tuning.h"
#include "core/sim/motion/idle_world.h"

namespace apsis {
namespace {

/// These do nothing to the player in a preview, but for moving their children.
constexpr KindSet idle_kinds =
    kinds_of<Decor, Sign, Marker, Spawn, Goal, Checkpoint, Enemy, Trigger, Room, CameraZone, Wire, Instance, Mover>;

/// Whether entities take up the same room under both.
bool same_shapes(const Settings& a, const Settings& b) {
    return &a == &b || (a.sprites == b.sprites && a.sprite_libraries == b.sprite_libraries &&
                        a.prefab_sprites == b.prefab_sprites && a.player.radius == b.player.radius &&
                        a.player.height == b.player.height);
}

bool pulls_everywhere(const Entity& entity) {
    return pull_of(entity) && !pull_of(entity)->range;
}

bool acts_in_a_place(const Entity& entity) {
    return !idle_kinds.contains(entity) && !pulls_everywhere(entity);
}

/// Where it acts at rest, from where it travels.
Box with_range(const Entity& entity, const Box& travel) {
    return pull_of(entity) ? travel.grown(*pull_of(entity)->range) : travel;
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

Level level_of(const std::vector<const Entity*>& entities, const Settings& settings) {
    std::vector<Entity> copies;
    copies.reserve(entities.size());
    for (const Entity* entity : entities) copies.push_back(*entity);
    return {settings, std::move(copies)};
}

/// Cuts each huge tile layer down to the area, but for one that is carried, any part of which may come by.
void trim_tiles(Level& part, const Box& area) {
    constexpr std::size_t many_tiles = 20'000;  // Fewer are quicker to keep, since their outline is known already.
    std::vector<const Entity*> layers = part.entities().of(kinds_of<Tiles>);
    std::erase_if(layers, [](const Entity* layer) { return layer->as<Tiles>()->map.tiles().size() <= many_tiles; });
    if (layers.empty()) return;
    const FrameTree tree(part);
    std::vector<Entity> trimmed;
    for (const Entity* layer : layers) {
        if (tree.frame_of(*layer) != no_frame) continue;
        trimmed.emplace_back(*layer).as<Tiles>()->map = tiles_near(*layer, *layer->as<Tiles>(), area);
    }
    for (Entity& layer : trimmed) part.put(std::move(layer));
}

/// No switch is worked in a preview, so a wire that is inverted is on throughout.
void switch_wires_on(Level& part) {
    std::vector<Entity> wires;
    for (const Entity* wire : part.entities().of(kinds_of<Wire>)) wires.emplace_back(*wire).as<Wire>()->invert = true;
    for (Entity& wire : wires) part.put(std::move(wire));
}

void drop_repeats(std::vector<const Entity*>& entities) {
    std::ranges::sort(entities);
    entities.erase(std::unique(entities.begin(), entities.end()), entities.end());
}

}  // namespace

Neighbourhoods::Part Neighbourhoods::part_for(const EntityList::Chunk& chunk) const {
    Part part;
    std::vector<Box> boxes;
    for (const EntityRef& entity : chunk.entities) {
        if (const auto* wire = entity->as<Wire>()) {
            for (const std::string& target : wire->to) part.wires_by_target.emplace(target, entity.get());
        }
        const auto* pickup = entity->as<Pickup>();
        if (pickup && pickup->grants) part.power_ups.push_back(&*pickup->grants);
        if (pulls_everywhere(*entity)) part.acting_everywhere.push_back(entity.get());
        if (entity->is<Instance>()) continue;
        if (!entity->parent.empty()) {
            part.children.push_back(entity.get());
            continue;
        }
        const Box travel = travel_bounds(*entity, level_.settings());
        part.parentless.extent.add(travel);
        if (!acts_in_a_place(*entity)) continue;
        part.parentless.placed.push_back(entity.get());
        boxes.push_back(with_range(*entity, travel));
    }
    part.parentless.index = BoxTree(boxes);
    return part;
}

// The frames are those of a small level, since a tree of the whole would cost as much as that has children.
Neighbourhoods::Brood Neighbourhoods::brood_of(const Part& part) const {
    std::vector<const Entity*> members = part.children;
    add_forebears(members);
    const Level family = level_of(members, level_.settings());
    const FrameTree tree(family);

    Brood brood{{.extent = content_bounds(family)}};
    std::vector<Box> boxes;
    for (const Entity* child : part.children) {
        if (!acts_in_a_place(*child)) continue;
        const FrameIndex frame = steady_frame(tree, tree.frame_of(*family.entities().find(child->id)));
        brood.spread.placed.push_back(child);
        boxes.push_back(tree.sweep(frame, with_range(*child, travel_bounds(*child, level_.settings()))));
    }
    brood.spread.index = BoxTree(boxes);

    std::set<std::string> parents;
    for (const Entity* member : members) parents.insert(member->parent);
    brood.forebears.assign(parents.begin(), parents.end());
    return brood;
}

void Neighbourhoods::follow_broods(const EntityList& before) {
    std::unordered_set<std::string_view> changed;
    if (!broods_.empty()) {
        EntityList::diff(before, level_.entities(), any_kind, [&](const Entity* old, const Entity* now) {
            changed.insert(old ? old->id : now->id);
            return true;
        });
    }
    const auto has_changed = [&](const std::string& id) { return changed.contains(id); };
    auto earlier = std::exchange(broods_, {});
    for (const auto& part : parts_.values()) {
        if (part->children.empty()) continue;
        auto kept = earlier.extract(part);
        if (kept && std::ranges::none_of(kept.mapped().forebears, has_changed)) {
            broods_.insert(std::move(kept));
        } else {
            broods_.emplace(part, brood_of(*part));
        }
    }
}

void Neighbourhoods::follow(const Level& level) {
    if (!same_shapes(level.settings(), level_.settings())) parts_ = {};
    const Level before = std::exchange(level_, level);
    parts_.follow(level.entities(), [&](const EntityList::Chunk& chunk) { return part_for(chunk); });
    follow_broods(before.entities());
}

void Neighbourhoods::add_acting_in(const Box& area, std::vector<const Entity*>& found) const {
    const auto add_from = [&](const Spread& spread) {
        spread.index.query(area, [&](int item) { found.push_back(spread.placed[item]); });
    };
    for (const auto& part : parts_.values()) {
        add_from(part->parentless);
        found.insert(found.end(), part->acting_everywhere.begin(), part->acting_everywhere.end());
    }
    for (const auto& [part, brood] : broods_) add_from(brood.spread);
}

void Neighbourhoods::add_forebears(std::vector<const Entity*>& found) const {
    std::unordered_set<std::string_view> looked_up;
    for (std::size_t i = 0; i < found.size(); ++i) {
        const std::string& id = found[i]->parent;
        const bool is_new = !id.empty() && looked_up.insert(id).second;
        const Entity* parent = is_new ? level_.entities().find(id) : nullptr;
        if (parent) found.push_back(parent);
    }
    drop_repeats(found);
}

void Neighbourhoods::add_wires(std::vector<const Entity*>& found) const {
    std::vector<const Entity*> targets;
    std::ranges::copy_if(found, std::back_inserter(targets), [](const Entity* each) { return takes_signal(*each); });
    for (const auto& part : parts_.values()) {
        if (part->wires_by_target.empty()) continue;
        for (const Entity* target : targets) {
            const auto [first, last] = part->wires_by_target.equal_range(target->id);
            for (auto entry = first; entry != last; ++entry) found.push_back(entry->second);
        }
    }
    drop_repeats(found);
}

Level Neighbourhoods::around(const Box& area, Forecast::Wires wires) const {
    std::vector<const Entity*> found;
    add_acting_in(area, found);
    for (const Entity* entity : std::vector(found)) {
        // The gravity at a ladder's middle says which end is its top.
        if (entity->is<Ladder>() && !area.contains(entity->position))
            add_acting_in(Box::around(entity->position, 0), found);
        if (is_teleport(*entity)) found.push_back(level_.entities().find(entity->as<Pad>()->target));
    }
    add_forebears(found);
    add_wires(found);

    Level part = level_of(found, level_.settings());
    trim_tiles(part, area);
    if (wires == Forecast::Wires::all_on) switch_wires_on(part);
    return part;
}

Level Neighbourhoods::with_what_moves(const Entity& entity) const {
    std::vector<const Entity*> found{&entity};
    add_forebears(found);
    add_wires(found);
    return level_of(found, level_.settings());
}

Box Neighbourhoods::bounds() const {
    Box content;
    for (const auto& part : parts_.values()) content.add(part->parentless.extent);
    for (const auto& [part, brood] : broods_) content.add(brood.spread.extent);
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
