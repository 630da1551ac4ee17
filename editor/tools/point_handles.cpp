#include "core/level/geometry.h"
#include "editor/document/edits.h"
#include "editor/document/sprite_edits.h"
#include "editor/tools/handles.h"

namespace apsis {
namespace {

/// Past this many points, handles would hide the shape and cost more than they give.
constexpr std::size_t most_handles = 2000;

/// Points that can be moved, added and removed: an outline, a path or a height line.
struct PointRun {
    using Change = std::function<void(Points&)>;

    std::string name;
    Points world;
    std::optional<Vec2> lead;  ///< What the first point follows, and what follows the last.
    std::optional<Vec2> tail;
    std::size_t least = 0;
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

SharedRun add_run(Handles& handles, PointRun described, double pixel) {
    SharedRun run = std::make_shared<const PointRun>(std::move(described));
    const Points& world = run->world;
    for (std::size_t i = 0; i <= world.size() && world.size() <= most_handles; ++i) {
        const std::optional<Vec2> before = i > 0 ? world[i - 1] : run->lead;
        const std::optional<Vec2> at = i < world.size() ? world[i] : run->tail;
        if (before && at && distance(*before, *at) >= 36 * pixel) {
            handles.push_back({run->name,
                               Handle::Style::add,
                               lerp(*before, *at, 0.5),
                               putting(run, i, *before, true),
                               {},
                               "",
                               {{*before, *at}}});
        }
        if (i == world.size()) break;
        handles.push_back({run->name, run->style, world[i], putting(run, i, before.value_or(world[i]), false)});
        if (world.size() <= run->least) continue;
        handles.back().remove = [run, i](Level& level) {
            run->change(level, [&](Points& points) { points.erase(points.begin() + static_cast<std::ptrdiff_t>(i)); });
        };
    }
    return run;
}

/// `pick` finds the points in the entity.
template <class Pick>
PointRun run_of(const char* name, const Entity& entity, Pick pick) {
    const Pose pose = entity.pose();
    return {.name = name,
            .world = pose.to_world(pick(entity)),
            .change =
                [key = entity.key(), pick](Level& level, const PointRun::Change& change) {
                    change_entity(level, key, [&](Entity& e) { change(pick(e)); });
                },
            .put = [pose](Points& points, std::size_t index, Vec2 before, Vec2 to,
                          const Snap& snap) { points[index] = tidy(pose.to_local(snap.point_from(before, to))); }};
}

/// The outer ends of a sprite's lines are drawn to the same height, at which it joins a copy of itself.
void add_height_line_handles(Handles& handles, const Entity& entity, const Sprite& sprite, double pixel) {
    const std::string name = entity.as<Ground>()->sprite;
    const SpritePlacement placement(entity, *entity.as<Ground>(), sprite);
    const PointLists& lines = sprite.height_lines;
    for (std::size_t l = 0; l < lines.size(); ++l) {
        const auto change = [name, l](Level& level, const PointRun::Change& edit) {
            change_sprite(level, name, [&](Sprite& s) { edit(s.height_lines[l]); });
        };
        const auto put = [=, is_first = l == 0, is_last = l + 1 == lines.size(), left = lines.front(),
                          right = lines.back()](Points& points, std::size_t index, Vec2 before, Vec2 to,
                                                const Snap& snap) {
            if (snap.pointer().shift) to = before + direction(snap.angle(angle_of(to - before))) * distance(before, to);
            Vec2 at = placement.to_pixel(to);
            at = {std::round(at.x), std::round(at.y)};
            const auto level_with = [&](double y) {
                at.y = std::abs(at.y - y) <= 5 * pixel && !snap.pointer().ctrl ? y : at.y;
            };
            if (is_first && index == 0 && !right.empty()) level_with(right.back().y);
            if (is_last && index + 1 == points.size() && !left.empty()) level_with(left.front().y);
            put_point(points, index, at, placement.size);
        };
        add_run(handles, {"height line point", placement.to_world(lines[l]), {}, {}, 2, change, put}, pixel);
    }
}

}  // namespace

void add_solid_handles(Handles& handles, const Entity& entity, double pixel) {
    for (std::size_t ring = 0; ring <= entity.as<Solid>()->holes.size(); ++ring) {
        PointRun run = run_of("point", entity, [ring](auto& e) -> auto& {
            auto& solid = std::get<Solid>(e.kind);
            return ring == 0 ? solid.points : solid.holes[ring - 1];
        });
        run.least = 3;
        if (!run.world.empty()) run.lead = run.world.back();
        add_run(handles, std::move(run), pixel);
    }
}

void add_bend_handles(Handles& handles, const Entity& entity, double pixel) {
    PointRun run = run_of("bend", entity, [](auto& e) -> auto& { return std::get<LineWell>(e.kind).points; });
    run.lead = entity.pose().to_world(entity.as<LineWell>()->left_checker);
    run.tail = entity.pose().to_world(entity.as<LineWell>()->right_checker);
    if (add_run(handles, std::move(run), pixel)->world.empty() && handles.back().style == Handle::Style::add)
        handles.back().text = "bend";
}

void add_path_handles(Handles& handles, const Entity& entity, double pixel) {
    PointRun described = run_of("path point", entity, [](auto& e) -> auto& {
        auto* platform = std::get_if<Platform>(&e.kind);
        return platform ? platform->path : std::get<Marker>(e.kind).points;
    });
    described.lead = entity.position;
    described.style = Handle::Style::round;
    // Offsets snap, so that a platform which starts level with a ledge stays so.
    described.put = [pose = entity.pose()](Points& points, std::size_t index, Vec2 before, Vec2 to, const Snap& snap) {
        points[index] = snap.offset_from(pose.to_local(before), pose.to_local(to));
    };
    const SharedRun run = add_run(handles, std::move(described), pixel);

    const Points& path = run->world;
    const Vec2 last = path.empty() ? entity.position : path.back();
    const Vec2 heading = normalized(last - (path.size() < 2 ? entity.position : path[path.size() - 2]), {1, 0});
    const double clear = path.empty() && entity.is<Platform>() ? entity.as<Platform>()->size.x / 2 : 0;
    handles.push_back({run->name,
                       Handle::Style::add,
                       last + heading * (clear + 40 * pixel),
                       putting(run, path.size(), last, true),
                       {},
                       path.empty() ? "path" : "extend"});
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
