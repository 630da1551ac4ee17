#include "core/scene/stage.h"

#include <algorithm>

#include "apsis/camera.h"
#include "core/scene/parallax.h"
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

bool changes_in_play(const Entity& entity) {
    return is_unseen(entity) || (!is_terrain(entity) && !pull_of(entity) && !entity.is<Hazard>() && !is_art(entity));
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
    const Box room = after.player.room < 0 ? Box{} : world.rooms[after.player.room].box.bounds();
    const double wanted = room.empty() ? zoom : std::max(zoom, camera.zoom_within(room));
    camera.zoom += (wanted - camera.zoom) * eased(10, seconds);
    camera.follow(player_position(), up, turning, seconds, room);
}

Pose Moment::prop_pose(PropIndex index) const {
    const PropState& was = before.things.props[index];
    const PropState& now = after.things.props[index];
    if (leapt(*this, world.props[index].entity)) return {now.position, now.turn};
    return {lerp(was.position, now.position, blend), turned_toward(was.turn, now.turn, blend)};
}

Condition Moment::condition_of(const Entity& entity) const {
    const Things& things = after.things;
    Condition condition{.gone = !in_editor && (entity.is<Spawn>() || entity.is<Trigger>() || entity.is<Room>() ||
                                               entity.is<Marker>() || is_unseen(entity)),
                        .seconds = (before.tick + blend) * tick_seconds};
    if (const int slider = index_of(world.sliders, entity.id); slider >= 0) {
        const int button = index_of(world.switches, entity.id);
        condition.offset = lerp(before.things.sliders[slider].offset, things.sliders[slider].offset, blend);
        condition.lit = button >= 0 ? things.switches[button].on : things.sliders_on[slider];
        condition.dimmed = entity.is<Platform>() && !condition.lit;
    } else if (const int prop = index_of(world.props, entity.id); prop >= 0) {
        condition.pose = prop_pose(prop);
        condition.gone = things.props[prop].grip == PropState::Grip::lost;
    } else if (const int index = index_of(world.enemies, entity.id); index >= 0) {
        const EnemyState& enemy = things.enemies[index];
        condition.pose =
            Pose{lerp(before.things.enemies[index].body.centre, enemy.body.centre, blend), right_of(enemy.body.up)};
        condition.facing = enemy.sense;
        condition.lit = enemy.angry_ticks > 0;
        condition.gone = enemy.dead;
    } else if (const int pad = index_of(world.pads, entity.id); pad >= 0) {
        condition.dimmed = things.pads_off[pad];
    } else if (const int landmark = index_of(world.landmarks, entity.id); landmark >= 0) {
        condition.gone = things.taken[landmark];
        condition.lit = landmark == after.checkpoint;
        condition.dimmed = entity.is<Goal>() && entity.as<Goal>()->needs_pickups && things.pickups_left > 0;
    } else if (is_gravity_source(entity) && !things.sources_off.empty()) {
        condition.dimmed = things.sources_off[world.gravity.find(entity.id)];
    }
    return condition;
}

Stage::Place Stage::place_of(const Entity& entity) const {
    return {level_.settings().layer_of(entity), entity.order, depth_of(entity), entity.key()};
}

void Stage::show(const Level& level) {
    if (&level.settings() != &level_.settings() && !same_art(level.settings(), level_.settings())) {
        level_ = {};
        items_.clear();
        wires_.clear();
    }
    const std::vector<EntityChange> changes = EntityList::diff(level_.entities(), level.entities());
    level_ = level;
    for (const auto& [before, after] : changes) {
        if (before) {
            items_.erase(place_of(*before));
            wires_.erase(before->key());
        }
        if (after && after->is<Wire>()) {
            wires_[after->key()] = after;
        } else if (after) {
            items_[place_of(*after)] = {after, look_bounds(*after, level.settings())};
        }
    }
}

std::vector<const Entity*> Stage::within(const Box& area, Vec2 view_centre) const {
    std::vector<const Entity*> found;
    for (const auto& [place, item] : items_) {
        if (item.bounds.moved(parallax_shift(*item.entity, level_.settings(), view_centre)).overlaps(area) &&
            !hides(*item.entity))
            found.push_back(item.entity.get());
    }
    return found;
}

void Stage::draw(Scene& scene, const Box& area, const Moment* moment) const {
    const Settings& settings = level_.settings();
    for (const auto& [place, item] : items_) {
        const Entity& entity = *item.entity;
        const Vec2 shift = parallax_shift(entity, settings, area.centre());
        const bool roams = moment && (prop_of(entity) || entity.is<Enemy>());
        if ((!roams && !item.bounds.moved(shift).overlaps(area)) || hides(entity)) continue;
        const Condition condition = moment ? moment->condition_of(entity) : Condition{};
        if (condition.pose && !item.bounds.moved(condition.pose->position - entity.position).overlaps(area)) continue;
        if (shift != Vec2{} || entity.is<Tiles>()) {
            Entity seen = entity;
            seen.position += shift;
            scene.add(look_of(seen, settings, {.gone = condition.gone, .area = area}));
        } else if (moment && (changes_in_play(entity) || condition.dimmed)) {
            scene.add(look_of(entity, settings, condition));
        } else {
            if (!item.look) item.look = std::make_shared<const Shapes>(look_of(entity, settings));
            scene.parts.push_back(item.look);
        }
    }
}

void Stage::draw_wires(Scene& scene, const Moment* moment) const {
    Shapes shapes;
    for (const auto& [key, wire] : wires_) {
        if (hides(*wire)) continue;
        const int circuit = moment ? index_of(moment->world.circuits, key.id) : -1;
        draw_wire(shapes, *wire, level_, circuit >= 0 && moment->after.things.wires[circuit].on, moment == nullptr);
    }
    for (const auto& [place, item] : items_) {
        if (item.entity->is<Pad>() && !hides(*item.entity))
            draw_pad_link(shapes, *item.entity, level_, moment ? 0.25 : 0.8);
    }
    scene.add(std::move(shapes));
}

std::vector<const Entity*> Stage::tile_layers() const {
    std::vector<const Entity*> found;
    for (const auto& [place, item] : items_) {
        if (item.entity->is<Tiles>()) found.push_back(item.entity.get());
    }
    return found;
}

}  // namespace apsis
