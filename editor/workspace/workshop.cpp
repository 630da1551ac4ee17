#include "editor/workspace/workshop.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/scene/palette.h"
#include "editor/document/edits.h"
#include "editor/tools/guides.h"
#include "editor/workspace/edit_commands.h"
#include "editor/workspace/sprite_commands.h"
#include "editor/workspace/tab_commands.h"

namespace apsis {
namespace {

void draw_sprite(Shapes& shapes, const Entity& block, const Settings& settings, double opacity) {
    Shapes look = look_of(block, settings);
    fade(look, opacity);
    shapes.insert(shapes.end(), look.begin(), look.end());
    if (opacity < 1) draw_height_lines(shapes, block, settings, {palette::white.faded(0.55), 0, 1.5});
}

void draw_neighbour(Shapes& shapes, const Entity& block, std::size_t side, const std::string& name, Level level,
                    const ToolOptions& options) {
    adopt_sprite(level, name, options);
    Entity neighbour{.kind = Ground{name}};
    const std::optional<GroundEnds> own = ends_of(block, level.settings());
    const std::optional<GroundEnds> theirs = ends_of(neighbour, level.settings());
    if (!own || !theirs) return;
    neighbour.position = (*own)[side] - (*theirs)[1 - side];
    draw_sprite(shapes, neighbour, level.settings(), 0.5);
}

/// What the player cannot walk up is red.
void draw_slopes(Shapes& shapes, const Points& line, double max_slope, double pixel) {
    Box last_label;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vec2 span = line[i] - line[i - 1];
        const double slope = angle_of({std::abs(span.x), std::abs(span.y)});
        const Color color = slope > max_slope ? palette::coral : palette::gold;
        shapes.emplace_back(Line{{line[i - 1], line[i]}, {palette::night.faded(0.7), 0, 4.5}});
        shapes.emplace_back(Line{{line[i - 1], line[i]}, {color, 0, 2}});
        const Vec2 at = lerp(line[i - 1], line[i], 0.5) - right_of(normalized(span)) * (20 * pixel);
        if (length(span) < 8 * pixel || last_label.contains(at)) continue;
        last_label = {at - Vec2{28, 15} * pixel, at + Vec2{28, 15} * pixel};
        shapes.emplace_back(Label{at, number_text(slope, 0) + "°", color});
    }
}

}  // namespace

void open_workshop(Workspace& workspace, const std::string& name) {
    const std::string chosen = name;
    return_to_editing(workspace);
    edit_level(workspace, "Add sprite", [&](Edit& edit) {
        adopt_sprite(edit.level, chosen, workspace.tool_options);
        edit.selection.clear();
    });
    if (!workspace.document().committed().settings().find_sprite(chosen))
        return workspace.warn("There is no sprite called " + in_quotes(chosen) + ".");
    workspace.tool_options.sprite = chosen;
    workspace.workshop.emplace().camera = workspace.camera();
    workspace.canvas.choose(workspace.editing(), find_tool("points"));
    workspace.bottom_panel = BottomPanel::sprites;
    workspace.overlay = Overlay::none;
    follow_workshop(workspace);
}

void close_workshop(Workspace& workspace) {
    if (workspace.workshop) workspace.canvas.choose(workspace.editing(), find_tool("select"));
    workspace.workshop.reset();
}

void follow_workshop(Workspace& workspace) {
    if (!workspace.workshop) return;
    const Settings& settings = workspace.document().committed().settings();
    const Sprite* sprite = settings.find_sprite(workspace.tool_options.sprite);
    if (!sprite) return close_workshop(workspace);
    Workshop& workshop = *workspace.workshop;
    const std::string path = settings.resolve(sprite->image);
    const std::pair source(path, files::stamp(path));
    if (std::exchange(workshop.picture_source, source) == source) return;
    Result<Image> picture = load_image(path);
    if (picture && !workshop.picture) workshop.trace = usual_trace_options(*picture);
    workshop.picture = picture ? std::optional(std::move(*picture)) : std::nullopt;
}

void retrace(Workspace& workspace, const TraceOptions& options) {
    if (!workspace.workshop || !workspace.workshop->picture) return;
    const Image& picture = *workspace.workshop->picture;
    workspace.workshop->trace = options;
    Sprite traced{"", {1.0 * picture.width, 1.0 * picture.height}, trace_height_lines(picture, options)};
    if (traced.height_lines.empty())
        return workspace.warn("Traced in this way the picture has no ground, so the lines are as they were.");
    edit_sprite(workspace, "Trace", workspace.tool_options.sprite, [&](Sprite& sprite) {
        resize_sprite(traced, Box{{1, 1}, {1e6, 1e6}}.nearest(sprite.size));
        sprite.height_lines = traced.height_lines;
    });
}

void pick_background(Workspace& workspace, Vec2 at) {
    Workshop& workshop = *workspace.workshop;
    workshop.picking = false;
    const Vec2 size = workspace.document().committed().settings().find_sprite(workspace.tool_options.sprite)->size;
    if (!workshop.picture || at.x < 0 || at.y < 0 || at.x >= size.x || at.y >= size.y) return;
    const Image& picture = *workshop.picture;
    const std::uint8_t* pixel = picture.pixel(static_cast<int>(at.x / size.x * picture.width),
                                              static_cast<int>(at.y / size.y * picture.height));
    TraceOptions options = workshop.trace;
    options.background = {pixel[0], pixel[1], pixel[2]};
    retrace(workspace, options);
}

void clear_background(Workspace& workspace) {
    const Workshop& workshop = *workspace.workshop;
    const std::string& source = workshop.picture_source.first;
    const auto path_for = [&](const std::string& stem) { return paths::join(paths::parent(source), stem + ".png"); };
    const std::string path = path_for(unused_name(
        paths::stem(source) + " cut out", [&](const std::string& stem) { return files::exists(path_for(stem)); }));
    if (const Result<> saved = save_png(without_background(*workshop.picture, workshop.trace), path); !saved)
        return show_error(workspace, "Could not save the picture", saved.error());
    edit_sprite(workspace, "Clear the background", workspace.tool_options.sprite,
                [&](Sprite& sprite) { sprite.image = path; });
    workspace.workshop->trace.background.reset();
    workspace.tell("The sprite now uses " + paths::file_name(path) + ", beside the first picture");
}

void compose_workshop(Scene& scene, Workspace& workspace) {
    const Level& level = workspace.document().level();
    const std::string& name = workspace.tool_options.sprite;
    const Sprite* sprite = level.settings().find_sprite(name);
    if (!sprite) return;
    Workshop& workshop = *workspace.workshop;
    const TurnedBox frame{{sprite->size / 2}, sprite->size / 2};
    if (std::exchange(workshop.wants_framing, false))
        workshop.camera.frame(TurnedBox{frame.pose, scaled(frame.half, {1.35, 1.1})}.bounds(), 12 * workspace.ui_scale);

    const Entity block{.kind = Ground{name}};
    Shapes shapes{RoundBox{frame, 0, palette::white.faded(0.06)}};
    for (std::size_t side = 0; side < 2; ++side)
        draw_neighbour(shapes, block, side, workshop.neighbours[side].empty() ? name : workshop.neighbours[side], level,
                       workspace.tool_options);
    draw_sprite(shapes, block, level.settings(), 1);
    shapes.emplace_back(Line{frame.outline(), {palette::white.faded(0.35), 0, 1}, true});
    for (const Points& line : sprite->height_lines)
        draw_slopes(shapes, line, level.settings().player.max_slope, workspace.ui_scale / workshop.camera.zoom);
    scene.add(std::move(shapes));
}

}  // namespace apsis
