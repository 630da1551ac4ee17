#include "editor/document/course_edits.h"

#include "core/level/motion/frame_tree.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

/// Moves what a mover carries as its own motion would, so that a gondola stays level. The mover itself is not turned,
/// since its path and its ellipse lie along its axes.
void advance_mover(Level& level, const EntityKey& key, Vec2 offset, double degrees) {
    const Level before = level;
    const Entity* mover = before.entities().find(key);
    if (!mover || (offset == Vec2{} && degrees == 0)) return;
    const FrameTree tree(before);
    std::vector<std::optional<Shift>> shifts;  // Nothing for a frame that the mover does not carry.
    for (const Frame& frame : tree.frames()) {
        std::optional<Shift> shift = frame.parent == no_frame ? std::nullopt : shifts[frame.parent];
        if (shift) shift = frame.shift_from(*shift, {});
        if (frame.entity == mover && frame.sort == Frame::Sort::mover)
            shift = Shift::about(mover->position, degrees, offset);
        shifts.push_back(shift);
    }
    for (const Entity* entity : tree.carried()) {
        const std::optional<Shift>& shift = shifts[tree.frame_of(*entity)];
        if (!shift) continue;
        change_entity(level, entity->key(), [&](Entity& carried) {
            carried.position = tidy(shift->moved(carried.position));
            if (entity != mover && shift->degrees != 0)
                carried.angle = tidy(std::remainder(carried.angle + shift->degrees, 360.0));
        });
    }
}

}  // namespace

double tidy_phase(double phase) {
    constexpr double steps = 1e6;
    return std::fmod(std::round((phase - std::floor(phase)) * steps), steps) / steps;
}

double swung_at_start(const Mover& mover) {
    return mover.shuttles() ? 0 : -mover.swing * direction(360 * mover.phase).x / 2;
}

void keep_course(Level& level, const EntityKey& mover, const std::function<void(Level&)>& change) {
    const Level before = level;
    change(level);
    const Entity* old = before.entities().find(mover);
    const Entity* now = level.entities().find(mover);
    if (!old || !now || !old->is<Mover>() || !now->is<Mover>()) return;
    const Timetable was(*old);
    const Timetable is(*now);
    const Vec2 offset = (was.path_start() - is.path_start()) + (was.ellipse_centre() - is.ellipse_centre());
    advance_mover(level, mover, offset, swung_at_start(*now->as<Mover>()) - swung_at_start(*old->as<Mover>()));
}

void move_course(Level& level, const EntityKey& mover, Vec2 by) {
    advance_mover(level, mover, by, 0);
}

}  // namespace apsis
