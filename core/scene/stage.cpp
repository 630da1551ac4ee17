#include "core/scene/stage.h"

#include <algorithm>

#include "apsis/camera.h"
#include "core/level/geometry.h"
#include "core/scene/dots.h"
#include "core/scene/palette.h"
#include "core/scene/wires.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// Doors slide away behind the ground, buttons lie on it, and a bare well shows through the rock that it is inside.
int depth_of(const Entity& entity) {
    if (is_art(entity) && !entity.is<Sign>()) return 0;
    if (entity.is<GravityZone>() || entity.is<Trigger>()) return 1;
    if (entity.is<Door>() || entity.is<Platform>()) return 2;
    if (is_terrain(entity)) return pull_of(entity) ? 4 : 3;
    if (pull_of(entity)) return 5;
    if (entity.is<Room>()) return 8;
    return entity.is<Spawn>() || entity.is<Enemy>() || prop_of(entity) ? 7 : 6;
}

bool is_unplayed(const Entity& entity) {
    return entity.is<Spawn>() || entity.is<Trigger>() || entity.is<Room>() || entity.is<Marker>() || is_unseen(entity);
}

/// Draws a tile layer as dots and returns true, if too many of its tiles are in view.
bool dot_tiles(Dots& dots, const Entity& entity, Vec2 shift, const Box& area) {
    constexpr double most_tiles = 30'000;
    const Tiles& tiles = *entity.as<Tiles>();
    const double cells_in_view = area.size().x * area.size().y / std::max(tiles.cell.x * tiles.cell.y, 1.0);
    if (std::min(cells_in_view, static_cast<double>(tiles.map.tiles().size())) <= most_tiles) return false;
    std::vector<Color> colors;
    for (const TileFace& face : tiles.map.faces())
        colors.push_back(parse_color(face.color)
                             .value_or(tiles.solid && face.solid ? palette::steel : palette::soil)
                             .faded(std::clamp(tiles.opacity, 0.3, 1.0)));
    const Pose pose{entity.position + shift, entity.pose().turn};
    for (const PlacedTile& tile : tiles.map.tiles()) {
        const Vec2 centre = pose.to_world(scaled(tile.cell.corner() + Vec2{0.5, 0.5}, tiles.cell));
        dots.add(Box::between(centre - tiles.cell / 2, centre + tiles.cell / 2), colors[tile.face]);
    }
    return true;
}

bool changes_in_play(const Entity& entity) {
    return !is_terrain(entity) && !pull_of(entity) && !entity.is<Hazard>() && !is_art(entity);
}

/// Whether a prop, or with null the player, has been put somewhere else at once.
bool leapt(const Moment& moment, const Entity* prop) {
    return std::any_of(moment.after.events.begin(), moment.after.events.end(), [&](const Event& event) {
        return event.type == EventType::died || (event.type == EventType::teleported && event.prop == prop);
    });
}

bool same_art(const Settings& a, const Settings& b) {
    return a.sprites == b.sprites && a.sprite_libraries == b.sprite_libraries && a.layers == b.layers &&
           a.folder == b.folder && a.gravity == b.gravity && a.player.radius == b.player.radius &&
           a.player.height == b.player.height;
}

}  // namespace

Vec2 Moment::player_position() const {
    const Vec2 now = after.player.body.centre;
    return leapt(*this, nullptr) ? now : lerp(before.player.body.centre, now, blend);
}

void Moment::follow_with(Camera& camera, double zoom, Vec2 up, bool turning, double seconds) const {
    const Box room = after.player.room < 0 ? Box{} : compiled.rooms[after.player.room].box.bounds();
    const double wanted = room.empty() ? zoom : std::max(zoom, camera.zoom_within(room));
    camera.zoom += (wanted - camera.zoom) * eased(10, seconds);
    camera.follow(player_position(), up, turning, seconds, room);
}

Pose Moment::prop_pose(PropIndex index) const {
    const PropState& was = before.dynamic.props[index];
    const PropState& now = after.dynamic.props[index];
    if (leapt(*this, compiled.props[index].entity)) return {now.position, now.turn};
    return {lerp(was.position, now.position, blend), turned_toward(was.turn, now.turn, blend)};
}

Condition Moment::condition_of(const Entity& entity) const {
    const DynamicState& dynamic = after.dynamic;
    Condition condition{.gone = !in_editor && is_unplayed(entity), .seconds = (before.tick + blend) * tick_seconds};
    if (const int slider = index_of(compiled.sliders, entity.id); slider >= 0) {
        const int button = index_of(compiled.switches, entity.id);
        condition.offset = lerp(before.dynamic.sliders[slider].offset, dynamic.sliders[slider].offset, blend);
        condition.lit = button >= 0 ? dynamic.switches[button].on : dynamic.sliders_on[slider];
        condition.dimmed = entity.is<Platform>() && !condition.lit;
    } else if (const int prop = index_of(compiled.props, entity.id); prop >= 0) {
        condition.pose = prop_pose(prop);
        condition.gone = dynamic.props[prop].grip == PropState::Grip::lost;
    } else if (const int index = index_of(compiled.enemies, entity.id); index >= 0) {
        const EnemyState& enemy = dynamic.enemies[index];
        condition.pose =
            Pose{lerp(before.dynamic.enemies[index].body.centre, enemy.body.centre, blend), right_of(enemy.body.up)};
        condition.facing = enemy.sense;
        condition.lit = !enemy.dead && enemy.angry_ticks > 0;
        condition.gone = enemy.dead;
    } else if (const int pad = index_of(compiled.pads, entity.id); pad >= 0) {
        condition.dimmed = dynamic.pads_off[pad];
    } else if (const int landmark = index_of(compiled.landmarks, entity.id); landmark >= 0) {
        condition.gone = dynamic.taken[landmark];
        condition.lit = landmark == after.checkpoint;
        condition.dimmed = entity.is<Goal>() && entity.as<Goal>()->needs_pickups && dynamic.pickups_left > 0;
    } else if (is_gravity_source(entity) && !dynamic.sources_off.empty()) {
        condition.dimmed = dynamic.sources_off[compiled.gravity.find(entity.id)];
    }
    return condition;
}

Stage::Part Stage::part_for(const EntityList::Chunk& chunk) const {
    const Settings& settings = level_.settings();
    Part part;
    part.items.reserve(chunk.entities.size());
    for (const EntityRef& shared : chunk.entities) {
        const Entity& entity = *shared;
        if (entity.is<Wire>()) continue;
        const Box box = travel_bounds(entity, settings);
        const bool drifts = is_art(entity) && settings.parallax_of(entity) != Vec2{1, 1};
        const auto narrow = [](double n) { return static_cast<float>(std::clamp(n, -1e30, 1e30)); };
        if (!drifts || entity.is<Sign>()) part.extent.add(box);
        part.items.push_back({{narrow(box.min.x), narrow(box.min.y), narrow(box.max.x), narrow(box.max.y)},
                              narrow(look_margin(entity, box) + 1),
                              color_of(entity),
                              static_cast<int>(settings.layer_of(entity)),
                              entity.order,
                              static_cast<std::uint8_t>(depth_of(entity)),
                              drifts,
                              prop_of(entity) || entity.is<Enemy>(),
                              is_unplayed(entity),
                              entity.is<Tiles>(),
                              &shared});
    }
    return part;
}

void Stage::show(const Level& level) {
    if (&level.settings() != &level_.settings() && !same_art(level.settings(), level_.settings())) {
        parts_ = {};
        looks_.clear();
    }
    level_ = level;
    parts_.follow(level.entities(), [&](const EntityList::Chunk& chunk) { return part_for(chunk); });
}

Box Stage::extent() const {
    Box box;
    for (const auto& part : parts_.values()) box.add(part->extent);
    return box.empty() ? Box::around({}, 0) : box;
}

Vec2 Stage::shift_of(const Item& item, Vec2 view_centre) const {
    return item.drifts ? scaled(view_centre, Vec2{1, 1} - level_.settings().layers[item.layer].parallax) : Vec2{};
}

std::vector<const Stage::Item*> Stage::items_in(const Box& area, Vec2 view_centre, bool is_view,
                                                bool with_roamers) const {
    const std::vector<Layer>& layers = level_.settings().layers;
    std::vector<bool> is_hidden(std::max<std::size_t>(layers.size(), 1));
    for (std::size_t i = 0; i < is_hidden.size(); ++i)
        is_hidden[i] = hidden_.contains(layers.empty() ? "" : layers[i].id);
    std::vector<const Item*> found;
    const auto offer = [&](const Item& item) {
        const bool reaches = (with_roamers && item.roams) ||
                             item.bounds().grown(item.margin).moved(shift_of(item, view_centre)).overlaps(area);
        if (reaches && !is_hidden[item.layer]) found.push_back(&item);
    };
    const double span = area.size().x + area.size().y;
    const Box wider = area.grown(span / 4);
    for (const auto& part : parts_.values()) {
        const bool is_listed = part->near_area.contains(area.min) && part->near_area.contains(area.max);
        if (is_view && (!is_listed || part->near_area.size().x > 4 * span)) {
            part->near_area = wider;
            part->near.clear();
            for (const Item& item : part->items) {
                if (item.drifts || item.roams || item.bounds().grown(item.margin).overlaps(wider))
                    part->near.push_back(&item);
            }
        }
        if (is_view || is_listed) {
            for (const Item* item : part->near) offer(*item);
        } else {
            std::ranges::for_each(part->items, offer);
        }
    }
    return found;
}

std::vector<const Entity*> Stage::back_to_front(std::vector<const Item*>& items) {
    std::ranges::stable_sort(items, {},
                             [](const Item* item) { return std::tuple(item->layer, item->order, item->depth); });
    std::vector<const Entity*> entities;
    entities.reserve(items.size());
    for (const Item* item : items) entities.push_back(item->entity->get());
    return entities;
}

std::vector<const Entity*> Stage::within(const Box& area, Vec2 view_centre) const {
    std::vector<const Item*> items = items_in(area, view_centre, false, false);
    return back_to_front(items);
}

std::vector<const Entity*> Stage::tile_layers() const {
    std::vector<const Entity*> found = level_.entities().of(kinds_of<Tiles>);
    std::ranges::stable_sort(
        found, {}, [&](const Entity* e) { return std::tuple(level_.settings().layer_of(*e), e->order, depth_of(*e)); });
    return found;
}

void Stage::draw_items(Scene& scene, const std::vector<const Item*>& items, const Box& area,
                       const Moment* moment) const {
    const Settings& settings = level_.settings();
    constexpr int draws_kept = 64;
    if (++draws_ % draws_kept == 0)
        std::erase_if(looks_, [&](const auto& entry) { return entry.second.last_drawn < draws_ - draws_kept; });
    for (const Item* item : items) {
        const Entity& entity = **item->entity;
        if (moment && !moment->in_editor && item->is_unplayed) continue;
        const Condition condition = moment ? moment->condition_of(entity) : Condition{};
        if (condition.pose &&
            !item->bounds().grown(item->margin).moved(condition.pose->position - entity.position).overlaps(area))
            continue;
        if (item->drifts || item->is_tiles) {
            Entity seen = entity;
            seen.position += shift_of(*item, area.centre());
            scene.add(look_of(seen, settings, {.area = area}));
        } else if (moment && (changes_in_play(entity) || condition.dimmed)) {
            scene.add(look_of(entity, settings, condition));
        } else {
            Look& look = looks_[&entity];
            if (!look.shapes) look = {*item->entity, std::make_shared<const Shapes>(look_of(entity, settings))};
            look.last_drawn = draws_;
            scene.parts.push_back(look.shapes);
        }
    }
}

void Stage::draw(Scene& scene, const Box& area, const Moment* moment) const {
    std::vector<const Item*> items = items_in(area, area.centre(), true, moment != nullptr);
    back_to_front(items);
    draw_items(scene, items, area, moment);
}

std::vector<const Entity*> Stage::draw(Scene& scene, const Camera& camera, const Moment* moment) const {
    return draw_seen(scene, items_in(camera.visible(), camera.centre, true, moment != nullptr), camera, moment);
}

void Stage::glance(Scene& scene, const Camera& camera) const {
    draw_seen(scene, items_in(camera.visible(), camera.centre, false, false), camera, nullptr);
}

std::vector<const Entity*> Stage::draw_seen(Scene& scene, std::vector<const Item*> items, const Camera& camera,
                                            const Moment* moment) const {
    constexpr int most_looks = 1500;
    constexpr double largest_dot = 24;
    const Box area = camera.visible();

    // In a run, those that roam are listed wherever they started.
    const bool is_crowded =
        std::ranges::count_if(items, [&](const Item* item) { return !moment || !item->roams; }) > most_looks;
    Dots dots(camera);
    std::erase_if(items, [&](const Item* item) {
        if (moment && ((item->is_unplayed && !moment->in_editor) || item->roams)) return !item->roams;
        const Box box = item->bounds().moved(shift_of(*item, camera.centre));
        if (item->is_tiles) return dot_tiles(dots, **item->entity, shift_of(*item, camera.centre), area);
        if (!is_crowded || std::max(box.size().x, box.size().y) * camera.zoom > largest_dot) return false;
        const bool is_taken = moment && (*item->entity)->is<Pickup>() && moment->condition_of(**item->entity).gone;
        if (!is_taken) dots.add(box, item->color.faded(0.75));
        return true;
    });
    std::vector<const Entity*> drawn = back_to_front(items);
    draw_items(scene, items, area, moment);
    dots.finish(scene);
    return drawn;
}

void Stage::draw_wires(Scene& scene, const Box& area, const Moment* moment) const {
    Shapes shapes;
    for (const Entity* wire : wires()) {
        if (hides(*wire) || !reach_of(*wire->as<Wire>(), level_).overlaps(area)) continue;
        const int circuit = moment ? index_of(moment->compiled.circuits, wire->id) : -1;
        draw_wire(shapes, *wire, level_, circuit >= 0 && moment->after.dynamic.wires[circuit].on, moment == nullptr);
    }
    for (const Entity* pad : level_.entities().of(kinds_of<Pad>)) {
        if (!hides(*pad)) draw_pad_link(shapes, *pad, level_, moment ? 0.25 : 0.8);
    }
    scene.add(std::move(shapes));
}

}  // namespace apsis
