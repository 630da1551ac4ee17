#include <fmt/core.h>

#include <cstdlib>
#include "core/base/text.h"
#include "core/display/textures.h"
#include "editor/tools/placing.h"
#include "editor/ui/panels.h"
#include "editor/ui/widgets.h"
#include "editor/workspace/sharing_commands.h"
#include "editor/workspace/sprite_commands.h"
#include "editor/workspace/workshop.h"

namespace apsis::ui {
namespace {

void thumbnail(Ui& ui, const Box& room, const Sprite& sprite) {
    if (sprite.size.x <= 0 || sprite.size.y <= 0) return;
    const double zoom = std::min({room.size().x / sprite.size.x, room.size().y / sprite.size.y, ui.scale});
    const Box box = box_at(room.centre() - sprite.size * (zoom / 2), sprite.size * zoom);
    if (sprite.image.empty()) {
        paint_frame(box, colors::border, 0);
    } else {
        const unsigned texture = ui.textures.picture(ui.work.document().level().settings().resolve(sprite.image)).name;
        shim::add_image(*ImGui::GetWindowDrawList(), texture, im(box.min), im(box.max));
    }
    for (Points line : sprite.height_lines) {
        for (Vec2& point : line) point = box.nearest(box.min + point * zoom);
        paint_line(line, colors::caution, 1.5 * ui.scale);
    }
}

void sprite_tile(Ui& ui, const Box& box, const std::string& name, const Sprite& sprite) {
    const Touch touched = touch(ui, "sprite." + name, box);
    if (!ImGui::IsItemVisible()) return;
    tip(ui, name, "Click, then click in the level to place it. Double-click opens it in the workshop.",
        fmt::format("{} × {} px", number_text(sprite.size.x), number_text(sprite.size.y)));
    const bool chosen = name == ui.work.tool_options.sprite;
    const Color idle = touched.hovered ? colors::raised : colors::sunken;
    paint_box(box, chosen ? colors::chosen : idle, ui.px(6));
    thumbnail(ui, {box.min + ui.px(10, 8), box.max - ui.px(10, 26)}, sprite);
    paint_text(ui.theme.small, {{box.min.x + ui.px(4), box.max.y - ui.px(24)}, box.max - ui.px(4, 2)}, name,
               chosen ? colors::text : colors::dim, Align::centre);
    const Level& level = ui.work.document().level();
    if (level.settings().library_of(name))
        paint_icon(ui.theme.icons, {box.max.x - ui.px(14), box.max.y - ui.px(13)}, Icon::wire, colors::accent);
    if (ui.work.play) return;
    const Then edit = [name](Workspace& w) { open_workshop(w, name); };
    if (touched.clicked) ui.later(ui.clicks == 2 ? edit : [name](Workspace& w) { choose_sprite(w, name); });
    if (!ImGui::BeginPopupContextItem()) return;
    command_row(ui, "sprite.edit", {.text = "Edit in the workshop"}, edit);
    command_row(ui, "sprite.duplicate", {.text = "Duplicate"}, [name](Workspace& w) { duplicate_sprite(w, name); });
    command_row(ui, "sprite.share",
                {.text = "Move to a shared file…", .enabled = level.settings().sprites.contains(name)},
                [name](Workspace& w) { browse_to_share_sprites(w, name); });
    command_row(ui, "sprite.remove",
                {.text = "Remove", .aside = "if unused", .enabled = can_remove_sprite(level, name)},
                [name](Workspace& w) { remove_sprite(w, name); });
    ImGui::EndPopup();
}

}  // namespace

void sprites_panel(Ui& ui, const Box& box) {
    ImGui::SetCursorScreenPos(im(box.min));
    shim::begin_child("sprites", im(box.size()));
    Grid grid(ui, {150, 98}, 6);
    const Box first = grid.next();
    paint_frame(first, colors::hovered, ui.px(6));
    action_button(ui, "level.add_sprite", first, Icon::add, "From a picture…", Look::quiet);
    for (const auto& [name, sprite] : sprites_on_offer(ui.work.document().level().settings(), ui.work.tool_options)) {
        sprite_tile(ui, grid.next(), name, *sprite);
    }
    ImGui::EndChild();
}

}  // namespace apsis::ui
