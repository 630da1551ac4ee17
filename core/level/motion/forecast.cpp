#include "core/level/motion/forecast.h"

#include <algorithm>

namespace apsis {

Forecast::Forecast(const Level& level, Wires wires) : level_(level), tree_(level), moving_(tree_.carried()) {
    for (const Entity* entity : level.entities().of(kinds_of<Wire>)) {
        const Wire& wire = *entity->as<Wire>();
        wired_.insert(wire.to.begin(), wire.to.end());
        if (wire.invert || wires == Wires::all_on) switched_on_.insert(wire.to.begin(), wire.to.end());
    }
    for (const Frame& frame : tree_.frames()) frames_run_.push_back(runs(*frame.entity));
    for (const Entity* slider : level.entities().of(kinds_of<Platform, Door>)) {
        if (!runs(*slider)) continue;
        slides_.emplace(slider, Timetable(*slider));
        if (tree_.frame_of(*slider) == no_frame) moving_.push_back(slider);
    }
    std::ranges::stable_sort(moving_, {}, [](const Entity* entity) -> const std::string& { return entity->id; });
}

bool Forecast::runs(const Entity& entity) const {
    if (wired_.contains(entity.id)) return switched_on_.contains(entity.id);
    return entity.is<Platform>() || (entity.is<Mover>() && !entity.as<Mover>()->shuttles());
}

std::vector<Shift> Forecast::shifts_at(double seconds) const {
    std::vector<Shift> shifts;
    shifts.reserve(tree_.frames().size());
    for (const Frame& frame : tree_.frames()) {
        const Shift own = frames_run_[shifts.size()] ? frame.timetable.at(seconds) : Shift{};
        shifts.push_back(frame.shift_from(frame.parent == no_frame ? Shift{} : shifts[frame.parent], own));
    }
    return shifts;
}

Shift Forecast::shift_of(const Entity& entity, const std::vector<Shift>& shifts, double seconds) const {
    const FrameIndex frame = tree_.frame_of(entity);
    const Shift carried = frame == no_frame ? Shift{} : shifts[frame];
    const auto slide = slides_.find(&entity);
    return slide == slides_.end() ? carried : carried.after(slide->second.at(seconds));
}

Level Forecast::posed(double seconds) const {
    Level level = level_;
    if (seconds == 0) return level;
    const std::vector<Shift> shifts = shifts_at(seconds);
    EntityList::Hint hint;
    for (const Entity* entity : moving_) {
        const Shift shift = shift_of(*entity, shifts, seconds);
        level.change(entity->key(), hint, [&](Entity& moved) {
            moved.position = shift.moved(moved.position);
            moved.angle = std::remainder(moved.angle + shift.degrees, 360.0);
        });
    }
    return level;
}

}  // namespace apsis
