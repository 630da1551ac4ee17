#include "core/level/art/level_art.h"
#include "editor/ui/panels/art/style_parts.h"

namespace apsis::ui {
namespace {

/// It has floors, slopes, walls and ceilings, both sorts of corner, a sharp tip, and a planet.
Level style_sample(const TerrainStyle& style, const Settings& real) {
    const Points island{{0, 40},   {70, 40},  {70, 0},   {120, 0},  {140, 4},   {160, 14}, {185, 32},
                        {205, 40}, {270, 40}, {235, 80}, {150, 80}, {120, 120}, {30, 120}, {0, 90}};
    const Pull pull{.radius = 40, .range = 65, .priority = 1, .solid = true};
    Settings settings{.gravity = {0, 1500}};
    settings.player.max_slope = real.player.max_slope;
    settings.folder = real.folder;
    set_art(settings, {}, {.options = art_options_of(real), .styles = {{"ground", style}}});
    return {std::move(settings), {Entity{"island", Solid{.points = island}}, Entity{"planet", Well{pull}, {255, -65}}}};
}

}  // namespace

void style_preview(Ui& ui, const Box& box, const ShownStyle& shown) {
    if (std::min(box.size().x, box.size().y) < 1) return;
    touch(ui, "style.preview", box);
    tip(ui, "Preview", "An island and a planet that wear this style.");
    if (!ImGui::IsItemVisible()) return;
    ui.pictures.paint_thumbnail("style preview", {style_sample(shown.style, ui.state.document().level().settings())},
                                box, ui.px(5));
}

}  // namespace apsis::ui
