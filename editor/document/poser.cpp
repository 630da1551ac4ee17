#include "editor/document/poser.h"

#include "core/level/motion/family.h"
#include "core/level/reshape.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// A forecast knows entities by their addresses, so levels that are only equal will not do.
bool share_everything(const Level& a, const Level& b) {
    return &a.settings() == &b.settings() && a.entities().chunks() == b.entities().chunks();
}

/// Works out where the entities of an edited, posed level lie at rest. Nothing is rounded, so that things which were
/// put in one place stay in one place.
class Unposing {
public:
    /// `moved` are the entities of `edited` that are to be taken back. The others lie where `rest` has them.
    Unposing(const Level& rest, const Level& edited, const std::vector<const Entity*>& moved, double seconds,
             Forecast::Wires wires)
        : rest_(rest), forecast_(edited, wires), seconds_(seconds) {
        for (const Entity* entity : moved) moved_.try_emplace(entity);
        // Parents come first, so each frame finds the shift of what carries it.
        for (Frame frame : frames()) {
            const bool runs = frame.sort != Frame::Sort::gondola && forecast_.runs(*frame.entity);
            frame.entity = &at_rest(*frame.entity);
            const Shift own = runs ? Timetable(*frame.entity).at(seconds_) : Shift{};
            shifts_.push_back(frame.shift_from(shift_of(frame.parent), own));
        }
    }

    const Entity& at_rest(const Entity& entity) {
        const auto found = moved_.find(&entity);
        if (found == moved_.end()) return *rest_.entities().find(entity.key());
        std::optional<Entity>& taken_back = found->second;
        if (!taken_back) taken_back = unposed(entity);
        return *taken_back;
    }

private:
    const std::vector<Frame>& frames() const { return forecast_.tree().frames(); }
    Shift shift_of(FrameIndex frame) const { return frame == no_frame ? Shift{} : shifts_[frame]; }

    Entity unposed(const Entity& entity) const {
        FrameIndex above = forecast_.tree().frame_of(entity);
        while (above != no_frame && frames()[above].entity == &entity) above = frames()[above].parent;
        const bool runs = forecast_.runs(entity);
        if (above == no_frame && !runs) return entity;

        const Shift carrier = shift_of(above);
        Entity found = entity;
        if (!entity.keeps_angle) found.angle -= carrier.degrees;
        if (runs) found.angle -= Timetable(entity).degrees_at(seconds_);
        // Its course lies along its axes at rest, which are known only now.
        const Vec2 gone = runs ? Timetable(found).offset_at(seconds_) : Vec2{};
        found.position = carrier.unmoved(entity.position - (entity.keeps_angle ? gone : carrier.turned(gone)));
        return found;
    }

    const Level& rest_;
    Forecast forecast_;
    double seconds_;
    std::unordered_map<const Entity*, std::optional<Entity>> moved_;
    std::vector<Shift> shifts_;  ///< Beside the frames, as far as they are known.
};

/// Rounds what taking back has changed, as any edit does, but keeps an old value that is as good.
Entity rounded_for_file(Entity at_rest, const Entity& seen, const Entity* old) {
    constexpr double rounding = 0.008;  // In px and in degrees: the most that `tidy` moves a point, and a little more.
    const bool was_in_the_world = at_rest.position == seen.position && at_rest.angle == seen.angle;
    if (was_in_the_world) return at_rest;
    const bool stays = old && distance(old->position, at_rest.position) < rounding;
    const bool stays_turned = old && std::abs(std::remainder(old->angle - at_rest.angle, 360.0)) < rounding;
    at_rest.position = stays ? old->position : tidy(at_rest.position);
    at_rest.angle = stays_turned ? old->angle : tidy(std::remainder(at_rest.angle, 360.0));
    return at_rest;
}

}  // namespace

const Forecast& Poser::forecast(const Level& rest, Forecast::Wires wires) {
    if (!forecast_ || wires != wires_ || !share_everything(rest, rest_)) {
        rest_ = rest;
        wires_ = wires;
        forecast_.emplace(rest, wires);
        tick_ = 0;
    }
    return *forecast_;
}

const Level& Poser::posed(const Level& rest, int tick, Forecast::Wires wires) {
    if (tick == 0) return rest;
    const Forecast& known = forecast(rest, wires);
    if (tick != tick_) posed_ = known.posed(tick * tick_seconds);
    tick_ = tick;
    return posed_;
}

Level back_at_rest(const Level& rest, const Level& posed, const Level& edited, double seconds, Forecast::Wires wires) {
    Level level = rest;
    if (!edited.same_settings(posed)) level.set(edited.settings());
    std::vector<const Entity*> changed;
    EntityList::diff(posed.entities(), edited.entities(), any_kind, [&](const Entity* old, const Entity* now) {
        if (now) changed.push_back(now);
        if (!now) level.erase(old->key());
        return true;
    });
    if (changed.empty()) return level;

    // What rides a changed entity stays where it is seen, though the edit may have given it another frame.
    const std::vector<const Entity*> moved = Family(edited).with_descendants(std::move(changed));
    Unposing unposing(rest, edited, moved, seconds, wires);
    for (const Entity* entity : moved) {
        const Entity* old = rest.entities().find(entity->key());
        Entity found = rounded_for_file(unposing.at_rest(*entity), *entity, old);
        if (!old || found != *old) level.put(std::move(found));
    }
    return level;
}

}  // namespace apsis
