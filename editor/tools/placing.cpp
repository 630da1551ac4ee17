#include "editor/tools/placing.h"

#include <algorithm>

#include "core/level/geometry.h"
#include "editor/document/edits.h"
#include "editor/tools/ready_to_play.h"
#include "editor/tools/snapping.h"

namespace apsis {
namespace {

Snap snap_of(const Placing& placing) {
    return {placing.editing.options, placing.now};
}

Entity source_at_press(const Edit& edit, const Placing& placing, Kind kind) {
    return {.id = placing.id,
            .kind = std::move(kind),
            .position = snap_of(placing).point(placing.start.at),
            .color = unused_source_color(edit.level)};
}

Entity well_of_dragged_radius(const Edit& edit, const Placing& placing, double usual_radius) {
    Entity entity = source_at_press(edit, placing, Well{});
    const double dragged = std::max(snap_of(placing).length(distance(entity.position, placing.now.at)), 16.0);
    pull_of(entity)->radius = placing.dragged ? dragged : usual_radius;
    return entity;
}

/// Sets the position, and returns the size.
Vec2 dragged_box(Entity& entity, const Placing& placing) {
    const Snap snap = snap_of(placing);
    const Box box = Box::between(snap.point(placing.start.at), snap.point(placing.now.at));
    const Vec2 size = tidy({std::max(box.size().x, 16.0), std::max(box.size().y, 16.0)});
    entity.position = tidy(box.min + size / 2);
    return size;
}

}  // namespace

void place_planet(Edit& edit, const Placing& placing) {
    Entity entity = well_of_dragged_radius(edit, placing, 96);
    make_ready_to_play(entity, edit.level);
    add_entity(edit, std::move(entity));
}

void place_well(Edit& edit, const Placing& placing) {
    add_entity(edit, well_of_dragged_radius(edit, placing, Pull{}.radius));
}

void place_line_well(Edit& edit, const Placing& placing) {
    Entity entity = source_at_press(edit, placing, LineWell{});
    const Vec2 left = entity.position;
    const Vec2 right = placing.dragged ? snap_of(placing).point_from(left, placing.now.at) : left + Vec2{256, 0};
    entity.position = tidy(lerp(left, right, 0.5));
    LineWell& well = *entity.as<LineWell>();
    well.left_checker = tidy(left - entity.position);
    well.right_checker = tidy(right - entity.position);
    make_ready_to_play(entity, edit.level);
    add_entity(edit, std::move(entity));
}

void place_zone(Edit& edit, const Placing& placing) {
    Entity entity = source_at_press(edit, placing, GravityZone{});
    if (placing.dragged) entity.as<GravityZone>()->size = dragged_box(entity, placing);
    add_entity(edit, std::move(entity));
}

void place_ground(Edit& edit, const Placing& placing) {
    const std::string& name = placing.editing.options.sprite;
    Level level = edit.level;
    adopt_sprite(level, name, placing.editing.options);
    const Sprite* sprite = level.settings().find_sprite(name);
    if (!sprite) return;
    // The cursor holds the block by its middle, level with the ends of its height line.
    const bool has_line = !sprite->height_lines.empty() && !sprite->height_lines[0].empty();
    const double top = has_line ? (sprite->height_lines[0].front().y + sprite->height_lines[0].back().y) / 2 : 0;
    Entity entity{placing.id, Ground{name}, placing.now.at - Vec2{sprite->size.x / 2, top}};
    if (!join_ground(entity, level.settings(), placing.editing, placing.now))
        entity.position = snap_of(placing).point(entity.position);
    edit.level = std::move(level);
    add_entity(edit, std::move(entity));
}

void place_hazard(Edit& edit, const Placing& placing) {
    Entity entity{placing.id, Hazard{{48, 16}}};
    if (placing.dragged) {
        entity.as<Hazard>()->size = dragged_box(entity, placing);
    } else {
        stand(entity, placing.editing, placing.now);
    }
    add_entity(edit, std::move(entity));
}

void place_trigger(Edit& edit, const Placing& placing) {
    Entity entity{placing.id, Trigger{.mode = SwitchMode::once}, snap_of(placing).point(placing.start.at)};
    if (placing.dragged) entity.as<Trigger>()->size = dragged_box(entity, placing);
    add_entity(edit, std::move(entity));
}

void place_platform(Edit& edit, const Placing& placing) {
    Entity entity{placing.id, Platform{}};
    hang(entity, placing.editing, placing.start);
    const Vec2 end = snap_of(placing).point_from(entity.position, placing.now.at);
    entity.as<Platform>()->path = {placing.dragged ? tidy(entity.pose().to_local(end)) : Vec2{192, 0}};
    add_entity(edit, std::move(entity));
}

void place_room(Edit& edit, const Placing& placing) {
    Entity entity{placing.id, Room{}, snap_of(placing).point(placing.start.at)};
    const double reach = placing.now.ctrl ? 0 : 16 + 16 * placing.now.pixel;
    if (placing.dragged) {
        const auto corner = [&](Vec2 at) { return at + pull_to_rooms(edit.level, {}, {at, at}, reach); };
        const Box box = Box::between(corner(entity.position), corner(snap_of(placing).point(placing.now.at)));
        entity.as<Room>()->size = tidy({std::max(box.size().x, 64.0), std::max(box.size().y, 64.0)});
        entity.position = tidy(box.min + entity.as<Room>()->size / 2);
    } else {
        entity.position = tidy(entity.position + pull_to_rooms(edit.level, {}, box_of(entity)->bounds(), 5 * reach));
    }
    add_entity(edit, std::move(entity));
}

void place_decor(Edit& edit, const Placing& placing) {
    add_entity(edit, {placing.id, placing.editing.options.decor, snap_of(placing).point(placing.now.at)});
}

Place place_floating(Kind kind) {
    return [kind = std::move(kind)](Edit& edit, const Placing& placing) {
        Entity entity{placing.id, kind};
        hang(entity, placing.editing, placing.now);
        add_entity(edit, std::move(entity));
    };
}

void place_spawn(Edit& edit, const Placing& placing) {
    const EntityList& entities = edit.level.entities();
    const auto old = std::find_if(entities.begin(), entities.end(), [](const Entity& e) { return e.is<Spawn>(); });
    Entity entity = old == entities.end() ? Entity{placing.id, Spawn{}} : *old;
    stand(entity, placing.editing, placing.now);
    add_entity(edit, std::move(entity));
}

Place place_standing(Kind kind) {
    return [kind = std::move(kind)](Edit& edit, const Placing& placing) {
        Entity entity{placing.id, kind};
        stand(entity, placing.editing, placing.now);
        add_entity(edit, std::move(entity));
    };
}

std::vector<std::pair<std::string, const Sprite*>> sprites_on_offer(const Settings& settings,
                                                                    const ToolOptions& options) {
    // In order of name, so that a sprite keeps its place in the palette when the level adopts it.
    std::map<std::string, const Sprite*> all;
    const auto offer = [&](const Sprites& sprites) {
        for (const auto& [name, sprite] : sprites) all.try_emplace(name, &sprite);
    };
    offer(settings.sprites);
    for (const SpriteLibrary& library : settings.sprite_libraries) offer(library.sprites);
    offer(options.starter);
    return {all.begin(), all.end()};
}

void adopt_sprite(Level& level, const std::string& name, const ToolOptions& options) {
    const auto starter = options.starter.find(name);
    if (level.settings().find_sprite(name) || starter == options.starter.end()) return;
    change_settings(level, [&](Settings& settings) { settings.sprites.insert(*starter); });
}

}  // namespace apsis
