#include "core/play/trail_look.h"

#include "core/scene/palette.h"

namespace apsis {
namespace {

/// The sizes are in screen px.
void add_trail_mark(Shapes& shapes, const Trail::Mark& mark, double pixel) {
    const Color color = color_of_mark(mark.type);
    switch (mark.type) {
        case EventType::jumped:
        case EventType::wall_jumped:
        case EventType::dashed: shapes.emplace_back(Disc{mark.at, 4 * pixel, color}); break;
        case EventType::landed: shapes.emplace_back(Ring{mark.at, 4.5 * pixel, {.color = color, .pixels = 1.6}}); break;
        case EventType::won: shapes.emplace_back(Ring{mark.at, 10 * pixel, {.color = color, .pixels = 2.6}}); break;
        case EventType::died:
            for (const Vec2 diagonal : {Vec2{1, 1}, Vec2{1, -1}}) {
                const Vec2 arm = diagonal * (7 * pixel);
                shapes.emplace_back(Line{{mark.at - arm, mark.at + arm}, {.color = color, .pixels = 2.6}});
            }
            break;
        default: break;
    }
}

}  // namespace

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

Shapes draw_plain_trail(const Trail& trail, const Pen& pen, double pixel) {
    const double shortest_segment = 3 * pixel;  // Finer detail would not show, and a long run has many points.
    Shapes shapes;
    Points stretch;
    auto mark = trail.marks.begin();
    for (int tick = 0; tick <= trail.last_tick(); ++tick) {
        for (; mark != trail.marks.end() && mark->tick == tick; ++mark) {
            if (!moves_at_once(mark->type)) continue;
            shapes.emplace_back(Line{stretch, pen});
            stretch.clear();
        }
        const Vec2 position = trail.positions[tick];
        const bool is_end = stretch.empty() || tick == trail.last_tick();
        if (is_end || distance(stretch.back(), position) > shortest_segment) stretch.push_back(position);
    }
    shapes.emplace_back(Line{std::move(stretch), pen});
    return shapes;
}

Shapes draw_marked_trail(const Trail& trail, const Pen& pen, double pixel) {
    Shapes shapes = draw_plain_trail(trail, pen, pixel);
    for (const Trail::Mark& mark : trail.marks) add_trail_mark(shapes, mark, pixel);
    return shapes;
}

}  // namespace apsis
