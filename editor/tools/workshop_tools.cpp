#include "editor/tools/workshop_tools.h"

#include "core/scene/palette.h"
#include "editor/document/sprite_edits.h"

namespace apsis {
namespace {

/// A tool that replaces the stretch of the height lines that it is dragged across. `with` gets the press and the
/// pointer, in whole pixels of the sprite.
Tool stretch_tool(Tool tool, std::string step, Points (*with)(Vec2 start, Vec2 now)) {
    tool.press = [step = std::move(step), with](const Editing&, const Pointer& start) -> GesturePtr {
        const auto change = [from = start.at, with](Edit& edit, const Editing& editing, const Pointer& pointer,
                                                    bool moved) {
            change_sprite(edit.level, editing.options.sprite, [&](Sprite& sprite) {
                const auto pixel_at = [&](Vec2 at) {
                    return Box::between({}, sprite.size).nearest({std::round(at.x), std::round(at.y)});
                };
                const Vec2 a = pixel_at(from);
                const Vec2 b = pixel_at(pointer.shift ? Vec2{pointer.at.x, from.y} : pointer.at);
                if (!moved || a.x == b.x) return;
                Points points = with(a, b);
                if (b.x < a.x) std::reverse(points.begin(), points.end());
                replace_stretch(sprite.height_lines, std::min(a.x, b.x), std::max(a.x, b.x), points);
            });
        };
        return std::make_unique<Drag>(start, Drag::Plan{step, "Release to keep it · Shift holds it level", change});
    };
    tool.hover = [](const Editing& editing, const Pointer& pointer, Shapes& shapes) {
        const Sprite* sprite = editing.document.level().settings().find_sprite(editing.options.sprite);
        if (!sprite) return;
        const double x = std::clamp(std::round(pointer.at.x), 0.0, std::max(sprite->size.x, 0.0));
        shapes.emplace_back(Line{{{x, 0}, {x, sprite->size.y}}, {palette::white.faded(0.6), 0, 1, 4}});
    };
    tool.handles = nullptr;
    return tool;
}

}  // namespace

std::vector<Tool> workshop_tools() {
    const auto split = [](const Editing& editing, const Pointer& pointer) -> GesturePtr {
        if (pointer.clicks == 2) split_edge(editing, sprite_handles(editing, pointer), pointer);
        return nullptr;
    };
    std::vector<Tool> tools{
        {"points",
         "Points",
         "V",
         "Moves, adds and removes the points of the height lines.",
         "Drag a point · Double-click a line to add one · Right-click removes one · Space+drag pans · Esc returns to "
         "the level",
         split,
         {},
         sprite_handles},
        stretch_tool({"gap", "Gap", "G", "Takes out a stretch of the lines, so that the player falls through.",
                      "Drag across the stretch to take out"},
                     "Cut a gap", [](Vec2, Vec2) { return Points{}; }),
        stretch_tool({"pit", "Pit", "P", "Sinks a stretch between two walls.",
                      "Drag from one rim across and down to the other foot"},
                     "Cut a pit",
                     [](Vec2 start, Vec2 now) {
                         return Points{{start.x, now.y}, now};
                     }),
        stretch_tool({"line", "Line", "L", "Draws a straight stretch, over what is there or across a gap.",
                      "Drag from one end to the other · Shift holds it level"},
                     "Draw a height line",
                     [](Vec2 start, Vec2 now) {
                         return Points{start, now};
                     }),
    };
    for (Tool& tool : tools) tool.shelf = Tool::Shelf::workshop;
    return tools;
}

}  // namespace apsis
