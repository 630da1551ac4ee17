#include "editor/view/workshop_view.h"

#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/scene/palette.h"
#include "editor/tools/guides.h"
#include "editor/tools/placing.h"

namespace apsis {
namespace {

void draw_sprite(Shapes& shapes, const Entity& block, const Settings& settings, double opacity,
                 const Editing& editing) {
    Shapes look = look_of(block, settings, {}, editing.stage().pictures());
    fade(look, opacity);
    shapes.insert(shapes.end(), look.begin(), look.end());
}

/// `side` is 0 for the left, and 1 for the right.
void draw_neighbour(Shapes& shapes, const Entity& block, std::size_t side, const std::string& name,
                    const Editing& editing) {
    Level level = editing.document.level();
    adopt_sprite(level, name, editing.options);
    Entity neighbour{.kind = Ground{name}};
    const std::optional<GroundEnds> own = ends_of(block, level.settings());
    const std::optional<GroundEnds> theirs = ends_of(neighbour, level.settings());
    if (!own || !theirs) return;
    neighbour.position = (*own)[side] - (*theirs)[1 - side];
    draw_sprite(shapes, neighbour, level.settings(), 0.5, editing);
    draw_height_lines(shapes, neighbour, level.settings(), {palette::white.faded(0.55), 0, 1.5});
}

/// What the player cannot walk up is red.
void draw_slopes(Shapes& shapes, const Points& line, double max_slope, double pixel) {
    // In the interface's px.
    constexpr double label_lift = 20;
    constexpr double shortest_labelled = 8;
    constexpr Vec2 room_for_label{28, 15};
    Box last_label;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vec2 span = line[i] - line[i - 1];
        const double slope = angle_of({std::abs(span.x), std::abs(span.y)});
        const Color color = slope > max_slope ? palette::coral : palette::gold;
        shapes.emplace_back(Line{{line[i - 1], line[i]}, {palette::night.faded(0.7), 0, 4.5}});
        shapes.emplace_back(Line{{line[i - 1], line[i]}, {color, 0, 2}});
        const Vec2 at = lerp(line[i - 1], line[i], 0.5) - right_of(normalized(span)) * (label_lift * pixel);
        if (length(span) < shortest_labelled * pixel || last_label.contains(at)) continue;
        last_label = {at - room_for_label * pixel, at + room_for_label * pixel};
        shapes.emplace_back(Label{at, number_text(slope, 0) + "°", color});
    }
}

}  // namespace

Shapes draw_workshop(const WorkshopMode& workshop, const Editing& editing, double pixel) {
    const Level& level = editing.document.level();
    const ToolOptions& options = editing.options;
    const Sprite* sprite = level.settings().find_sprite(options.sprite);
    if (!sprite) return {};
    const TurnedBox frame{{sprite->size / 2}, sprite->size / 2};
    const Entity block{.kind = Ground{options.sprite}};
    Shapes shapes{RoundBox{frame, 0, palette::white.faded(0.06)}};
    for (std::size_t side = 0; side < 2; ++side) {
        const std::string& chosen = workshop.neighbours[side];
        draw_neighbour(shapes, block, side, chosen.empty() ? options.sprite : chosen, editing);
    }
    draw_sprite(shapes, block, level.settings(), 1, editing);
    shapes.emplace_back(Line{frame.outline(), {palette::white.faded(0.35), 0, 1}, true});
    for (const Points& line : sprite->height_lines) draw_slopes(shapes, line, level.settings().player.max_slope, pixel);
    return shapes;
}

}  // namespace apsis
