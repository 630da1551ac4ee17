#include "core/scene/stage.h"

#include <algorithm>

#include "core/scene/wires.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// Doors slide away behind the ground, and buttons lie on it.
int depth_of(const Entity& entity) {
    if (is_gravity_source(entity) && !is_terrain(entity)) return entity.is<GravityZone>() ? 0 : 1;
    if (entity.is<Door>()) return 2;
    if (is_terrain(entity)) return pull_of(entity) ? 4 : 3;
    return entity.is<Spawn>() ? 6 : 5;
}

bool changes_in_play(const Entity& entity) {
    return !is_terrain(entity) && !pull_of(entity) && !entity.is<Hazard>();
}

bool same_art(const Settings& a, const Settings& b) {
    return a.sprites == b.sprites && a.sprite_libraries == b.sprite_libraries && a.layers == b.layers &&
           a.folder == b.folder && a.gravity == b.gravity && a.player.radius == b.player.radius &&
           a.player.height == b.player.height;
}

}  // namespace

Vec2 Moment::player_position() const {
    const Vec2 now = after.player.body.centre;
    return after.deaths != before.deaths ? now : lerp(before.player.body.centre, now, blend);
}

Condition Moment::condition_of(const Entity& entity) const {
    const Things& things = after.things;
    Condition condition{.gone = entity.is<Spawn>(), .seconds = (before.tick + blend) * tick_seconds};
    if (const int slider = index_of(world.sliders, entity.id); slider >= 0) {
        const int button = index_of(world.switches, entity.id);
        condition.offset = lerp(before.things.sliders[slider].offset, things.sliders[slider].offset, blend);
        condition.lit = button >= 0 ? things.switches[button].on : things.sliders_on[slider];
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
    const std::vector<Layer>& layers = level_.settings().layers;
    const auto layer = std::find_if(layers.begin(), layers.end(), [&](const Layer& l) { return l.id == entity.layer; });
    return {layer == layers.end() ? 0 : layer - layers.begin(), entity.order, depth_of(entity), entity.key()};
}

void Stage::show(const Level& level) {
    if (&level.settings() != &level_.settings() && !same_art(level.settings(), level_.settings())) *this = Stage();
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

std::vector<const Entity*> Stage::within(const Box& area) const {
    std::vector<const Entity*> found;
    for (const auto& [place, item] : items_) {
        if (item.bounds.overlaps(area)) found.push_back(item.entity.get());
    }
    return found;
}

void Stage::draw(Scene& scene, const Box& area, const Moment* moment) const {
    for (const auto& [place, item] : items_) {
        if (!item.bounds.overlaps(area)) continue;
        const Condition condition = moment ? moment->condition_of(*item.entity) : Condition{};
        if (moment && (changes_in_play(*item.entity) || condition.dimmed)) {
            scene.add(look_of(*item.entity, level_.settings(), condition));
            continue;
        }
        if (!item.look) item.look = std::make_shared<const Shapes>(look_of(*item.entity, level_.settings()));
        scene.parts.push_back(item.look);
    }
}

void Stage::draw_wires(Scene& scene, const Moment* moment) const {
    Shapes shapes;
    for (const auto& [key, wire] : wires_) {
        const int circuit = moment ? index_of(moment->world.circuits, key.id) : -1;
        draw_wire(shapes, *wire, level_, circuit >= 0 && moment->after.things.wires[circuit].on, moment == nullptr);
    }
    scene.add(std::move(shapes));
}

}  // namespace apsis
