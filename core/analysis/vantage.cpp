#include "core/analysis/vantage.h"

#include "core/level/geometry.h"

namespace apsis {

Vantage::Vantage(const CompiledLevel& compiled, const DynamicState& world, const PlayerState& player)
    : compiled_(compiled), start_(world) {
    for (FrameIndex frame = frame_round(player); frame != no_frame; frame = compiled.frame_tree.frames()[frame].parent)
        candidates_.push_back(frame);
    note(world);
}

// A frame's parent comes before it, and the world before all.
FrameIndex Vantage::shared_frame(FrameIndex a, FrameIndex b) const {
    while (a != b) {
        FrameIndex& later = a > b ? a : b;
        later = compiled_.frame_tree.frames()[later].parent;
    }
    return a;
}

// The gravity counts as well as the ground: a jump from a wheel under fixed gravity is best seen from the world.
FrameIndex Vantage::frame_round(const PlayerState& player) const {
    const FrameIndex air = compiled_.air_frame(player);
    return player.support ? shared_frame(air, frame_under(start_, *player.support)) : air;
}

void Vantage::note(const DynamicState& world) {
    for (const FrameIndex frame : candidates_) shifts_.push_back(world.frames.shift(frame));
}

void Vantage::end_with(const PlayerState& player) {
    if (candidates_.empty()) return;
    const FrameIndex shared = shared_frame(candidates_.front(), frame_round(player));
    chosen_ = static_cast<std::size_t>(std::ranges::find(candidates_, shared) - candidates_.begin());
}

Shift Vantage::seen_at(std::size_t place) const {
    if (is_world()) return {};
    return shifts_[chosen_].after(shifts_[place * candidates_.size() + chosen_].undone());
}

PointLists Vantage::outlines(const DynamicState& world, Mount mount, const Entity* met, Vec2 point) const {
    constexpr double least_move = 1;  // Px. Less would only thicken the ground's own rim.
    constexpr double near = 200;      // Px: enough of the ground to know it by.
    const Mount own{is_world() ? no_frame : candidates_[chosen_]};
    const Shift to_seen = own.carry(world, start_).after(mount.shift(world));
    const Vec2 at_rest = mount.shift(world).unmoved(point);
    if (distance(to_seen.moved(at_rest), mount.shift(start_).moved(at_rest)) < least_move) return {};

    const Settings& settings = compiled_.level.settings();
    const Box round_point = Box::around(at_rest, near);
    PointLists rings;
    for (const Entity& entity : compiled_.level.entities()) {
        const bool is_shown = can_be_stood_on(entity) || (&entity == met && !entity.is<Mover>());
        if (!is_shown || Mount::of(compiled_, entity) != mount || !bounds_of(entity, settings).overlaps(round_point))
            continue;
        for (Points& ring : silhouette_of(entity, settings)) {
            if (!Box::of(ring).overlaps(round_point)) continue;
            for (Vec2& corner : ring) corner = to_seen.moved(corner);
            rings.push_back(std::move(ring));
        }
    }
    return rings;
}

}  // namespace apsis
