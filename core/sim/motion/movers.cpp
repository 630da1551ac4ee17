#include "core/sim/motion/movers.h"

#include "core/sim/tick.h"

namespace apsis {
namespace {

/// What a switched mover's clock does in a tick.
int clock_step(const SwitchedMover& mover, int ticks, bool is_on) {
    if (!mover.ticks_to_other_end) return is_on ? 1 : 0;
    if (is_on) return ticks < *mover.ticks_to_other_end ? 1 : 0;
    return ticks > 0 ? -1 : 0;
}

/// For how many ticks a mover had run, now or a tick ago.
int ticks_run(const CompiledLevel& compiled, const DynamicState& dynamic, const FrameDrive& drive, int ticks_ago) {
    if (drive.switched_mover < 0) return dynamic.clock - ticks_ago;
    const int place = drive.switched_mover;
    const int ticks = dynamic.mover_clocks[place];
    return ticks - ticks_ago * clock_step(compiled.switched_movers[place], ticks, dynamic.movers_on[place]);
}

Shift shift_of_roamer(const DynamicState& dynamic, const Frame& frame, const FrameDrive& drive) {
    Pose now;
    if (drive.prop != no_prop) {
        now = {dynamic.props[drive.prop].position, dynamic.props[drive.prop].turn};
    } else {
        const Capsule& body = dynamic.enemies[drive.enemy].body;
        now = {body.centre, right_of(body.up)};
    }
    const Vec2 rest = frame.entity->position;
    return Shift::about(rest, angle_of(unrotated(now.turn, drive.rest_turn)), now.position - rest);
}

/// Sets one end of every frame's move: `after`, or with one tick ago, `before`.
void place_frames(const CompiledLevel& compiled, DynamicState& dynamic, Shift Frames::Move::*end, int ticks_ago) {
    const std::vector<Frame>& frames = compiled.frame_tree.frames();
    std::vector<Frames::Move>& moves = dynamic.frames.moves;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const Frame& frame = frames[i];
        const FrameDrive& drive = compiled.frame_drives[i];
        if (frame.sort == Frame::Sort::roamer) {
            moves[i].*end = shift_of_roamer(dynamic, frame, drive);
            continue;
        }
        Shift own;
        if (frame.sort == Frame::Sort::mover) {
            own = frame.timetable.at(ticks_run(compiled, dynamic, drive, ticks_ago) * tick_seconds);
        } else if (frame.sort == Frame::Sort::slider) {
            const SliderState& slider = dynamic.sliders[drive.slider];
            own = Shift::by(slider.offset - slider.velocity * (ticks_ago * tick_seconds));
        }
        moves[i].*end = frame.shift_from(frame.parent == no_frame ? Shift{} : moves[frame.parent].*end, own);
    }
}

}  // namespace

void start_frames(const CompiledLevel& compiled, DynamicState& dynamic) {
    dynamic.frames.moves.resize(compiled.frame_tree.frames().size());
    place_frames(compiled, dynamic, &Frames::Move::before, 1);
    place_frames(compiled, dynamic, &Frames::Move::after, 0);
}

void advance_frames(const CompiledLevel& compiled, DynamicState& dynamic) {
    ++dynamic.clock;
    for (std::size_t i = 0; i < compiled.switched_movers.size(); ++i)
        dynamic.mover_clocks[i] +=
            clock_step(compiled.switched_movers[i], dynamic.mover_clocks[i], dynamic.movers_on[i]);
    for (Frames::Move& move : dynamic.frames.moves) move.before = move.after;
    place_frames(compiled, dynamic, &Frames::Move::after, 0);
}

void follow_roamers(const CompiledLevel& compiled, DynamicState& dynamic) {
    if (compiled.has_loose_frames) place_frames(compiled, dynamic, &Frames::Move::after, 0);
}

}  // namespace apsis
