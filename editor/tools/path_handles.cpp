#include "editor/document/edits.h"
#include "editor/tools/handles.h"

namespace apsis {
namespace {

template <class E>
auto& points_of(E& entity) {
    auto* platform = std::get_if<Platform>(&entity.kind);
    return platform ? platform->path : std::get<Marker>(entity.kind).points;
}

}  // namespace

void add_path_handles(Handles& handles, const Entity& entity, double pixel) {
    const Pose pose = entity.pose();
    const Points path = pose.to_world(points_of(entity));
    Vec2 before = entity.position;
    Vec2 heading{1, 0};
    for (std::ptrdiff_t i = 0; i <= std::ssize(path); ++i) {
        // Offsets snap, so that a platform which starts level with a ledge stays so.
        const auto local = [=](Vec2 to, const Snap& snap) {
            return snap.point_from(pose.to_local(before), pose.to_local(to));
        };
        const auto insert = [=](Entity& e, Vec2 to, const Snap& snap) {
            points_of(e).insert(points_of(e).begin() + i, local(to, snap));
        };
        if (i == std::ssize(path)) {
            const double clear = path.empty() && entity.is<Platform>() ? entity.as<Platform>()->size.x / 2 : 0;
            handles.push_back({"path point",
                               Handle::Style::add,
                               before + heading * (clear + 40 * pixel),
                               reshaping(entity, insert),
                               {},
                               path.empty() ? "path" : "extend"});
            return;
        }
        const auto move = [=](Entity& e, Vec2 to, const Snap& snap) { points_of(e)[i] = local(to, snap); };
        const auto remove = [i, key = entity.key()](Level& level) {
            change_entity(level, key, [&](Entity& e) { points_of(e).erase(points_of(e).begin() + i); });
        };
        add_splitter(handles, before, path[i], pixel, "path point", reshaping(entity, insert));
        handles.push_back({"path point", Handle::Style::round, path[i], reshaping(entity, move), remove});
        heading = normalized(path[i] - before, heading);
        before = path[i];
    }
}

}  // namespace apsis
