#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/level/kind_fields.h"
#include "core/level/typing.h"
#include "editor/document/edits.h"
#include "editor/document/sprite_edits.h"
#include "editor/tools/handles.h"

namespace apsis {
namespace {

/// Past this many points, handles would hide the shape and cost more than they give.
constexpr std::size_t most_handles = 2000;

/// In px of the interface: from the last point of a path or a line to the handle that extends it.
constexpr double past_the_end = 40;

/// Points that can be moved, added and removed: an outline, a path or a height line.
struct PointRun {
    using Change = std::function<void(Points&)>;

    std::string name;
    Points world;
    std::optional<Vec2> lead;  ///< What the first point follows, and what follows the last.
    std::optional<Vec2> tail;
    std::size_t least = 0;  ///< No point can be removed from so few.
    std::function<void(Level&, const Change&)> change;
    /// Stores the point that has been dragged to `to`. `before` is the one that it follows.
    std::function<void(Points&, std::size_t index, Vec2 before, Vec2 to, const Snap&)> put;
    Handle::Style style = Handle::Style::point;
};

using SharedRun = std::shared_ptr<const PointRun>;

Handle::Reshape putting(const SharedRun& run, std::size_t index, Vec2 before, bool inserting) {
    return [=](Level& level, Vec2 to, const Snap& snap) {
        run->change(level, [&](Points& points) {
            if (inserting) points.insert(points.begin() + static_cast<std::ptrdiff_t>(index), Vec2{});
            run->put(points, index, before, to, snap);
        });
    };
}

/// The handle in the middle of an edge, which adds the point at that index.
void add_edge_handle(Handles& handles, const SharedRun& run, std::size_t index, Vec2 from, Vec2 to, double pixel) {
    constexpr double shortest_edge = 36;  // px of the interface: on a shorter one, it would crowd the ends.
    if (distance(from, to) < shortest_edge * pixel) return;
    handles.push_back({.name = run->name,
                       .style = Handle::Style::add,
                       .at = lerp(from, to, 0.5),
                       .reshape = putting(run, index, from, true),
                       .rings = {{from, to}}});
}

Handle point_handle(const SharedRun& run, std::size_t index, Vec2 before) {
    Handle handle{run->name, run->style, run->world[index], putting(run, index, before, false)};
    if (run->world.size() <= run->least) return handle;
    handle.remove = [run, place = static_cast<std::ptrdiff_t>(index)](Level& level) {
        run->change(level, [&](Points& points) { points.erase(points.begin() + place); });
    };
    return handle;
}

SharedRun add_run(Handles& handles, PointRun described, double pixel) {
    SharedRun run = std::make_shared<const PointRun>(std::move(described));
    const Points& world = run->world;
    if (world.size() > most_handles) return run;
    std::optional<Vec2> before = run->lead;
    for (std::size_t i = 0; i < world.size(); ++i) {
        if (before) add_edge_handle(handles, run, i, *before, world[i], pixel);
        handles.push_back(point_handle(run, i, before.value_or(world[i])));
        before = world[i];
    }
    if (before && run->tail) add_edge_handle(handles, run, world.size(), *before, *run->tail, pixel);
    return run;
}

/// The lists of points in a field's value: its only one, or all of them.
std::span<Points> lists_in(Value& value) {
    if (auto* points = std::get_if<Points>(&value)) return {points, 1};
    return std::get<PointLists>(value);
}

/// `points` are those of one list of the entity's field.
PointRun run_of(const char* name, const Entity& entity, const Field<Entity>& field, std::size_t list,
                const Points& points) {
    const Pose pose = entity.pose();
    const auto change_list = [key = entity.key(), &field, list](Level& level, const PointRun::Change& change) {
        change_entity(level, key, [&](Entity& changed) {
            Value value = field.get(changed);
            change(lists_in(value)[list]);
            field.set(changed, std::move(value));
        });
    };
    const auto put = [pose](Points& held, std::size_t index, Vec2 before, Vec2 to, const Snap& snap) {
        held[index] = tidy(pose.to_local(snap.point_from(before, to)));
    };
    return {.name = name, .world = pose.to_world(points), .change = change_list, .put = put};
}

void add_ring_point_handles(Handles& handles, const Entity& entity, const Field<Entity>& field, double pixel) {
    Value value = field.get(entity);
    const std::span<Points> rings = lists_in(value);
    for (std::size_t ring = 0; ring < rings.size(); ++ring) {
        PointRun run = run_of("point", entity, field, ring, rings[ring]);
        run.least = 3;
        if (!run.world.empty()) run.lead = run.world.back();
        add_run(handles, std::move(run), pixel);
    }
}

/// An open solid has no edge from its last point to its first, and can be extended at either end.
void add_line_point_handles(Handles& handles, const Entity& entity, double pixel) {
    PointRun described =
        run_of("point", entity, *find_field(fields_of(entity), "points"), 0, entity.as<Solid>()->points);
    described.least = 2;
    const SharedRun run = add_run(handles, std::move(described), pixel);
    const Points& line = run->world;
    if (line.size() < 2) return;
    const auto add_extension = [&](std::size_t index, Vec2 end, Vec2 before_end) {
        handles.push_back({.name = run->name,
                           .style = Handle::Style::add,
                           .at = end + normalized(end - before_end) * (past_the_end * pixel),
                           .reshape = putting(run, index, end, true)});
    };
    add_extension(0, line[0], line[1]);
    add_extension(line.size(), line.back(), line[line.size() - 2]);
}

/// The run, as points that lead on from the entity's position.
PointRun as_path(PointRun described, const Entity& entity) {
    described.lead = entity.position;
    described.style = Handle::Style::round;
    // Offsets snap, so that a platform which starts level with a ledge stays so.
    described.put = [pose = entity.pose()](Points& points, std::size_t index, Vec2 before, Vec2 to, const Snap& snap) {
        points[index] = snap.offset_from(pose.to_local(before), pose.to_local(to));
    };
    return described;
}

/// The handle that adds a path's first point.
struct Invitation {
    std::string caption = "path";
    Vec2 way{1, 0};  ///< From the entity's position.
};

void add_path_handles(Handles& handles, const Entity& entity, PointRun described, const Invitation& invitation,
                      double pixel) {
    const SharedRun run = add_run(handles, as_path(std::move(described), entity), pixel);

    // One more lies past the end, and clear of a platform that has no path yet.
    const Points& path = run->world;
    const Vec2 last = path.empty() ? entity.position : path.back();
    const Vec2 last_but_one = path.size() < 2 ? entity.position : path[path.size() - 2];
    const double clear = path.empty() && info_of(entity.kind).slides ? box_of(entity)->half.x : 0;
    handles.push_back({.name = run->name,
                       .style = Handle::Style::add,
                       .at = last + normalized(last - last_but_one, invitation.way) * (clear + past_the_end * pixel),
                       .reshape = putting(run, path.size(), last, true),
                       .text = path.empty() ? invitation.caption : "extend"});
}

void add_own_path_handles(Handles& handles, const Entity& entity, const Field<Entity>& field, double pixel) {
    const std::size_t first = handles.size();
    add_path_handles(handles, entity, run_of("path point", entity, field, 0, std::get<Points>(field.get(entity))), {},
                     pixel);
    for (Handle& handle : std::span(handles).subspan(first)) handle.sets_course = info_of(entity.kind).slides;
}

PointRun typed_run_of(const Entity& entity, const TypeField& field) {
    const auto points_among = [](const FieldItems& items) {
        Points points;
        for (const FieldItem& item : items) points.push_back(std::get<Vec2>(item));
        return points;
    };
    const auto change_field = [=, key = entity.key(), name = field.name](Level& level, const PointRun::Change& change) {
        change_entity(level, key, [&](Entity& changed) {
            change_items(changed, name, [&](FieldItems& items) {
                Points points = points_among(items);
                change(points);
                items.assign(points.begin(), points.end());
            });
        });
    };
    return {.name = field.is_list ? field.name + " point" : field.name,
            .world = entity.pose().to_world(points_among(items_in(entity, field))),
            .least = field.is_list ? 0U : 1U,
            .change = change_field};
}

/// The outer ends of a sprite's lines are drawn to the same height, at which it joins a copy of itself.
void add_height_line_handles(Handles& handles, const Entity& entity, const Sprite& sprite, double pixel) {
    const double reach = 5 * pixel;
    const std::string name = entity.as<Ground>()->sprite;
    const SpritePlacement placement(entity, *entity.as<Ground>(), sprite);
    const PointLists& lines = sprite.height_lines;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        // The heights that this line's first and last points are drawn to, if they are outer ends.
        std::optional<double> for_first;
        std::optional<double> for_last;
        if (line == 0 && !lines.back().empty()) for_first = lines.back().back().y;
        if (line + 1 == lines.size() && !lines.front().empty()) for_last = lines.front().front().y;

        const auto change = [name, line](Level& level, const PointRun::Change& edit) {
            change_sprite(level, name, [&](Sprite& changed) { edit(changed.height_lines[line]); });
        };
        const auto put = [=](Points& points, std::size_t index, Vec2 before, Vec2 to, const Snap& snap) {
            if (snap.pointer().shift) to = before + direction(snap.angle(angle_of(to - before))) * distance(before, to);
            const Vec2 exact = placement.to_pixel(to);
            Vec2 at{std::round(exact.x), std::round(exact.y)};
            const auto level_with = [&](std::optional<double> height) {
                if (height && std::abs(at.y - *height) <= reach && !snap.pointer().ctrl) at.y = *height;
            };
            if (index == 0) level_with(for_first);
            if (index + 1 == points.size()) level_with(for_last);
            put_point(points, index, at, placement.size);
        };
        add_run(handles,
                {.name = "height line point",
                 .world = placement.to_world(lines[line]),
                 .least = 2,
                 .change = change,
                 .put = put},
                pixel);
    }
}

}  // namespace

void add_point_handles(Handles& handles, const Entity& entity, double pixel) {
    if (is_open_solid(entity)) return add_line_point_handles(handles, entity, pixel);
    for (const Field<Entity>& field : fields_of(entity)) {
        if (field.role == FieldRole::path) add_own_path_handles(handles, entity, field, pixel);
        if (field.role == FieldRole::ring) add_ring_point_handles(handles, entity, field, pixel);
    }
}

void add_typed_point_handles(Handles& handles, const Entity& entity, double pixel) {
    // Each empty list is started on a ray of its own, clear of the others and of its kind's own path.
    constexpr double degrees_between_rays = 50;
    if (!type_of(entity)) return;
    double ray = 0;
    for (const TypeField& field : type_of(entity)->fields) {
        const Property* property = property_named(entity.properties, field.name);
        if (field.type != ValueType::point || !property || !value_in_field(field, *property)) continue;
        if (field.is_list) {
            ray -= degrees_between_rays;
            add_path_handles(handles, entity, typed_run_of(entity, field), {field.name, direction(ray)}, pixel);
            continue;
        }
        const auto run = std::make_shared<const PointRun>(as_path(typed_run_of(entity, field), entity));
        handles.push_back(point_handle(run, 0, entity.position));
        handles.back().text = field.name;
    }
}

void add_bend_handles(Handles& handles, const Entity& entity, double pixel) {
    const LineWell& well = *entity.as<LineWell>();
    PointRun run = run_of("bend", entity, *find_field(fields_of(entity), "points"), 0, well.points);
    run.lead = entity.pose().to_world(well.left_checker);
    run.tail = entity.pose().to_world(well.right_checker);
    add_run(handles, std::move(run), pixel);
    const bool offers_first_bend = well.points.empty() && handles.back().style == Handle::Style::add;
    if (offers_first_bend) handles.back().text = "bend";
}

void add_ground_handles(Handles& handles, const Entity& entity, const Settings& settings, double pixel) {
    if (const Sprite* sprite = settings.find_sprite(entity.as<Ground>()->sprite))
        add_height_line_handles(handles, entity, *sprite, pixel);
}

Handles sprite_handles(const Editing& editing, const Pointer& pointer) {
    Handles handles;
    add_ground_handles(handles, {.kind = Ground{editing.options.sprite}}, editing.document.level().settings(),
                       pointer.pixel);
    return handles;
}

}  // namespace apsis
