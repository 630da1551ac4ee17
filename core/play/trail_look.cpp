#include "core/play/trail_look.h"

#include "core/scene/palette.h"

namespace apsis {

/// The sizes are in screen px.
void add_trail_mark(Shapes& shapes, EventType type, Vec2 at, double pixel) {
    const Color color = color_of_mark(type);
    switch (type) {
        case EventType::jumped:
        case EventType::wall_jumped:
        case EventType::dashed: shapes.emplace_back(Disc{at, 4 * pixel, color}); break;
        case EventType::landed: shapes.emplace_back(Ring{at, 4.5 * pixel, {.color = color, .pixels = 1.6}}); break;
        case EventType::won: shapes.emplace_back(Ring{at, 10 * pixel, {.color = color, .pixels = 2.6}}); break;
        case EventType::died:
            for (const Vec2 diagonal : {Vec2{1, 1}, Vec2{1, -1}}) {
                const Vec2 arm = diagonal * (7 * pixel);
                shapes.emplace_back(Line{{at - arm, at + arm}, {.color = color, .pixels = 2.6}});
            }
            break;
        default: break;
    }
}

Color color_of_mark(EventType type) {
    switch (type) {
        case EventType::jumped: return palette::mint;
        case EventType::wall_jumped: return palette::blue;
        case EventType::dashed: return palette::violet;
        case EventType::crumbled: return palette::amber;
        case EventType::died: return palette::coral;
        case EventType::won: return palette::gold;
        default: return palette::cream;
    }
}

FramePoses frame_poses_at(const Moment& moment) {
    const FrameTree& tree = moment.compiled.frame_tree;
    std::vector<Shift> shifts;
    shifts.reserve(tree.frames().size());
    for (FrameIndex frame = 0; frame < std::ssize(tree.frames()); ++frame) shifts.push_back(moment.shift(frame));
    return {tree, std::move(shifts)};
}

Shapes draw_posed_trail(PosedTrail posed, const Pen& pen) {
    const Pen handover_pen{.color = pen.color.faded(0.45), .pixels = 1, .dash = 3};
    Shapes shapes;
    for (const Segment& handover : posed.handovers) shapes.emplace_back(Line{{handover.a, handover.b}, handover_pen});
    for (Points& stretch : posed.stretches) shapes.emplace_back(Line{std::move(stretch), pen});
    return shapes;
}

Shapes draw_plain_trail(const Trail& trail, const Pen& pen, double pixel, const FramePoses& poses) {
    return draw_posed_trail(posed_trail(trail, poses, shortest_trail_segment * pixel), pen);
}

Shapes draw_marked_trail(const Trail& trail, const Pen& pen, double pixel, const FramePoses& poses) {
    Shapes shapes = draw_plain_trail(trail, pen, pixel, poses);
    for (const Trail::Mark& mark : trail.marks) add_trail_mark(shapes, mark.type, poses.place_of(mark), pixel);
    return shapes;
}

}  // namespace apsis
