#include "core/level/level_bounds.h"

#include "core/level/geometry.h"
#include "core/level/motion/frame_tree.h"

namespace apsis {
namespace {

template <class Counts>
Box bounds_of_all(const Level& level, Counts counts) {
    const FrameTree tree(level);
    Box box;
    for (const Entity& entity : level.entities()) {
        if (!counts(entity) || entity.is<Instance>()) continue;
        const Box rest = travel_bounds(entity, level.settings());
        const FrameIndex frame = tree.frame_of(entity);
        const bool keeps_to_a_course = frame != no_frame && !tree.frames()[frame].is_loose && !entity.is<Mover>();
        box.add(keeps_to_a_course ? tree.sweep(frame, rest) : rest);
    }
    return box.empty() ? Box::around({}, 0) : box;
}

}  // namespace

Box content_bounds(const Level& level) {
    return bounds_of_all(level, [](const Entity&) { return true; });
}

Box shown_bounds(const Level& level) {
    return bounds_of_all(level, [&](const Entity& entity) { return is_seen_where_placed(entity, level.settings()); });
}

Box bounds_without_art(const Level& level) {
    return bounds_of_all(level, [](const Entity& entity) { return !is_art(entity); });
}

Box death_bounds(const Level& level) {
    const Settings& settings = level.settings();
    return death_bounds(settings, settings.bounds ? Box{} : content_bounds(level));
}

Box death_bounds(const Settings& settings, const Box& content) {
    constexpr double automatic_margin = 2000;  // px: room for any jump or throw that is meant to come back.
    return settings.bounds ? settings.bounds->box() : content.grown(automatic_margin);
}

}  // namespace apsis
