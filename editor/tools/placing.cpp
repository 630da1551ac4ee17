#include "editor/tools/placing.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/level/settle.h"
#include "core/level/typing.h"
#include "core/math/polygon.h"
#include "core/sim/tick.h"
#include "editor/document/booleans.h"
#include "editor/document/clip.h"
#include "editor/document/edits.h"
#include "editor/document/instance_edits.h"
#include "editor/document/mover_edits.h"
#include "editor/document/transforms.h"
#include "editor/tools/adoption.h"
#include "editor/tools/ready_to_play.h"
#include "editor/tools/snapping.h"

namespace apsis {
namespace {

constexpr double least_dragged_size = 16;  // px, so that a slip of the hand makes nothing too small to see.

Snap snap_of(const Placing& placing) {
    return {placing.editing, placing.now};
}

Entity source_at_press(const Edit& edit, const Placing& placing, Kind kind) {
    return {.id = placing.id,
            .kind = std::move(kind),
            .position = snap_of(placing).point(placing.start.at),
            .color = unused_source_color(edit.level)};
}

Entity well_of_dragged_radius(const Edit& edit, const Placing& placing, double usual_radius) {
    Entity entity = source_at_press(edit, placing, Well{});
    const double dragged =
        std::max(snap_of(placing).length(distance(entity.position, placing.now.at)), least_dragged_size);
    pull_of(entity)->radius = placing.dragged ? dragged : usual_radius;
    return entity;
}

void fit_to_dragged_box(Entity& entity, const Placing& placing) {
    const Field<Entity>& field = *field_with_role(fields_of(entity), FieldRole::size);
    const auto allowed = [&](double side) {
        return std::clamp(tidy(std::max(side, least_dragged_size)), field.range.min, field.range.max);
    };
    const Snap snap = snap_of(placing);
    const Box box = Box::between(snap.point(placing.start.at), snap.point(placing.now.at));
    const Vec2 size{allowed(box.size().x), allowed(box.size().y)};
    entity.position = tidy(box.min + size / 2);
    field.set(entity, size);
}

/// A ground block's outer ends, if it is flipped or if it is not.
GroundEnds ends_if(Entity block, bool flipped, const Settings& settings) {
    block.as<Ground>()->flip_x = flipped;
    return *ends_of(block, settings);
}

/// Adds what was drawn by its course, at the place on that which it has come to by the document's moment.
void add_on_its_course(Edit& edit, Entity entity, const Editing& editing) {
    entity.position += Timetable(entity).offset_at(editing.document.moment() * tick_seconds);
    add_entity(edit, std::move(entity));
}

}  // namespace

void place_on_layer(Edit& edit, const Placing& placing, const Place& place) {
    place(edit, placing);
    const Editing& editing = placing.editing;
    for (const EntityKey& key : edit.selection) {
        if (editing.layers.active.empty() || !key.id.starts_with(placing.id)) continue;
        change_entity(edit.level, key, [&](Entity& entity) {
            entity.layer = editing.layers.active;
            entity.position = tidy(entity.position - editing.shift_of(entity));
        });
    }
    // A tool that changes what is there, as Carve does, sets nothing down.
    const bool has_changed_in_place =
        std::ranges::any_of(entities_of(edit.level, edit.selection), [&](const Entity* now) {
            const Entity* old = editing.document.posed().entities().find(now->key());
            return old && old->position == now->position;
        });
    if (!has_changed_in_place) adopt_where_set_down(edit, editing);
}

void place_solid(Edit& edit, const Placing& placing) {
    const Vec2 centre = Snap(placing.editing, {}).grid(Box::of(placing.points).centre());
    Solid solid;
    for (const Vec2 point : placing.points) solid.points.push_back(tidy(point - centre));
    add_entity(edit, {placing.id, std::move(solid), centre});
}

void carve_solids(Edit& edit, const Placing& placing) {
    const Box area = Box::of(placing.points);
    edit.selection.clear();
    for (const Entity* solid : edit.level.entities().of(kinds_of<Solid>)) {
        if (placing.editing.can_touch(*solid) && bounds_of(*solid, edit.level.settings()).overlaps(area))
            edit.selection.insert(solid->key());
    }
    carve_selection(edit, {wound(placing.points, true)});
}

void place_prefab(Edit& edit, const Placing& placing) {
    const Editing& editing = placing.editing;
    const std::optional<Pose> footing =
        can_stand(editing.options.prefab) ? footing_near(editing, placing.now) : std::nullopt;
    const Pose pose = footing.value_or(Pose{snap_of(placing).grid(placing.now.at)});
    edit.selection.clear();
    paste(edit, editing.options.prefab, {pose.position, false, editing.layers.active});
    rotate_selection(edit, pose.position, tidy(angle_of(pose.turn)));
    if (!placing.now.alt) return;
    edit.level = settled(editing.document.posed(), std::move(edit.level));
    unpack_selection(edit);
}

void place_planet(Edit& edit, const Placing& placing) {
    constexpr double usual_radius = 96;  // px
    Entity entity = well_of_dragged_radius(edit, placing, usual_radius);
    make_ready_to_play(entity, edit.level);
    add_entity(edit, std::move(entity));
}

void place_well(Edit& edit, const Placing& placing) {
    add_entity(edit, well_of_dragged_radius(edit, placing, Pull{}.radius));
}

void place_line_well(Edit& edit, const Placing& placing) {
    constexpr Vec2 usual_span{256, 0};
    Entity entity = source_at_press(edit, placing, LineWell{});
    const Vec2 left = placing.points.front();
    const Vec2 right = placing.points.size() > 1 ? placing.points.back() : left + usual_span;
    entity.position = tidy(lerp(left, right, 0.5));
    LineWell& well = *entity.as<LineWell>();
    well.left_checker = tidy(left - entity.position);
    well.right_checker = tidy(right - entity.position);
    for (std::size_t i = 1; i + 1 < placing.points.size(); ++i)
        well.points.push_back(tidy(placing.points[i] - entity.position));
    make_ready_to_play(entity, edit.level);
    add_entity(edit, std::move(entity));
}

void place_zone(Edit& edit, const Placing& placing) {
    Entity entity = source_at_press(edit, placing, GravityZone{});
    if (placing.dragged) fit_to_dragged_box(entity, placing);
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
    const bool has_joined = join_ground(entity, level.settings(), placing.editing, placing.now);
    if (!has_joined) entity.position = snap_of(placing).grid(entity.position);
    edit.level = std::move(level);
    add_entity(edit, std::move(entity));
}

void place_ground_run(Edit& edit, const Placing& placing) {
    constexpr int most_blocks = 500;  // The run is made afresh on each move of the pointer.
    edit.selection.clear();
    place_ground(edit, {placing.editing, placing.id, placing.start, placing.start});
    const Entity* first = edit.level.entities().find(placing.id);
    if (!first || !ends_of(*first, edit.level.settings())) return;
    Entity block = *first;
    const Pose frame = block.pose();
    const Settings settings = edit.level.settings();
    const Vec2 goal = frame.to_local(placing.now.at);
    const bool goes_right = goal.x >= frame.to_local(placing.start.at).x;
    const std::size_t leading = goes_right ? 1 : 0;
    const std::size_t trailing = 1 - leading;
    const GroundEnds plain = ends_if(block, false, settings);
    const GroundEnds flipped = ends_if(block, true, settings);
    const auto stride = [&](const GroundEnds& ends) { return ends[leading] - ends[trailing]; };
    if (std::abs(stride(plain).x) < 1) return;

    // Each block starts at the joint where the last one ended, in the frame of the first.
    Vec2 joint = plain[leading];
    for (int i = 1; i < most_blocks; ++i) {
        const bool has_arrived = goes_right ? joint.x >= goal.x : joint.x <= goal.x;
        if (has_arrived) return;
        const auto miss = [&](const GroundEnds& ends) { return std::abs(joint.y + stride(ends).y - goal.y); };
        const bool flips = miss(flipped) < miss(plain);
        const GroundEnds& ends = flips ? flipped : plain;
        block.id = fmt::format("{}-{}", placing.id, i);
        block.as<Ground>()->flip_x = flips;
        block.position = tidy(frame.to_world(joint - ends[trailing]));
        joint += stride(ends);
        edit.selection.insert(block.key());
        edit.level.put(block);
    }
}

void place_hazard(Edit& edit, const Placing& placing) {
    constexpr Vec2 row_of_spikes{48, 16};
    Entity entity{placing.id, Hazard{row_of_spikes}};
    if (placing.dragged) {
        fit_to_dragged_box(entity, placing);
    } else {
        stand(entity, placing.editing, placing.now);
    }
    add_entity(edit, std::move(entity));
}

void place_platform(Edit& edit, const Placing& placing) {
    constexpr Vec2 usual_travel{192, 0};
    Entity entity{placing.id, Platform{}};
    hang(entity, placing.editing, placing.start);
    entity.position = placing.points.front();
    Points& path = entity.as<Platform>()->path;
    for (const Vec2 point : std::span(placing.points).subspan(1)) path.push_back(tidy(entity.pose().to_local(point)));
    if (path.empty()) path = {usual_travel};
    add_on_its_course(edit, std::move(entity), placing.editing);
}

void place_mover(Edit& edit, const Placing& placing) {
    const Snap snap = snap_of(placing);
    const Vec2 start = snap.point(placing.start.at);
    const Vec2 travel = placing.dragged ? tidy(snap.point_from(start, placing.now.at) - start) : Vec2{};
    const Mover mover = travel == Vec2{} ? Mover{.spin = usual_spin} : Mover{.path = {travel}};
    add_on_its_course(edit, {placing.id, mover, start}, placing.editing);
}

void place_room(Edit& edit, const Placing& placing) {
    constexpr double least_side = 64;    // px
    constexpr double click_reaches = 5;  // A whole room that is only clicked down is aimed less well than a corner.
    Entity entity{placing.id, Room{}, snap_of(placing).point(placing.start.at)};
    const double reach = placing.now.ctrl ? 0 : room_reach(placing.now);
    if (placing.dragged) {
        const auto corner = [&](Vec2 at) { return at + pull_to_rooms(edit.level, {}, {at, at}, reach); };
        const Box box = Box::between(corner(entity.position), corner(snap_of(placing).point(placing.now.at)));
        entity.as<Room>()->size = tidy({std::max(box.size().x, least_side), std::max(box.size().y, least_side)});
        entity.position = tidy(box.min + entity.as<Room>()->size / 2);
    } else {
        entity.position =
            tidy(entity.position + pull_to_rooms(edit.level, {}, box_of(entity)->bounds(), click_reaches * reach));
    }
    add_entity(edit, std::move(entity));
}

void place_decor(Edit& edit, const Placing& placing) {
    add_entity(edit, {placing.id, placing.editing.options.decor, snap_of(placing).point(placing.now.at)});
}

void place_typed(Edit& edit, const Placing& placing) {
    const TypeSet* types = edit.level.settings().types.get();
    const SharedType type = types ? types->with_id(placing.editing.options.type) : SharedType();
    edit.selection.clear();
    if (!type) return;
    Entity entity = entity_of_type(type);
    entity.id = placing.id;
    if (stands(entity)) {
        stand(entity, placing.editing, placing.now);
    } else if (placing.dragged && has_exact_box(entity)) {
        fit_to_dragged_box(entity, placing);
    } else {
        hang(entity, placing.editing, placing.now);
    }
    add_entity(edit, std::move(entity));
}

Place place_box(Kind kind) {
    return [kind = std::move(kind)](Edit& edit, const Placing& placing) {
        Entity entity{placing.id, kind, snap_of(placing).point(placing.start.at)};
        if (placing.dragged) fit_to_dragged_box(entity, placing);
        add_entity(edit, std::move(entity));
    };
}

Place place_floating(Kind kind) {
    return [kind = std::move(kind)](Edit& edit, const Placing& placing) {
        Entity entity{placing.id, kind};
        hang(entity, placing.editing, placing.now);
        add_entity(edit, std::move(entity));
    };
}

void place_marker(Edit& edit, const Placing& placing) {
    const Place place = placing.dragged ? place_box(Marker{}) : place_floating(Marker{});
    place(edit, placing);
}

void place_spawn(Edit& edit, const Placing& placing) {
    const Entity* old = edit.level.entities().first_of(kinds_of<Spawn>);
    Entity entity = old ? *old : Entity{placing.id, Spawn{}};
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
