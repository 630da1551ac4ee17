#include "editor/ui/panels/sprites_panel.h"

#include <fmt/core.h>

#include <cstdlib>
#include "core/base/text.h"
#include "core/display/textures.h"
#include "editor/commands/search_commands.h"
#include "editor/commands/sharing_commands.h"
#include "editor/commands/sprite_commands.h"
#include "editor/commands/workshop_commands.h"
#include "editor/tools/placing.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {
namespace {

void thumbnail(Ui& ui, const Box& room, const Sprite& sprite) {
    if (sprite.size.x <= 0 || sprite.size.y <= 0) return;
    const double zoom = std::min({room.size().x / sprite.size.x, room.size().y / sprite.size.y, ui.scale});
    const Box box = box_at(room.centre() - sprite.size * (zoom / 2), sprite.size * zoom);
    const std::string path = ui.state.document().level().settings().resolve(sprite.image);
    const Texture* texture = sprite.image.empty() ? nullptr : ui.pictures.file(path);
    if (texture) {
        shim::add_image(*ImGui::GetWindowDrawList(), texture->name, im(box.min), im(box.max));
    } else {
        paint_frame(box, colors::border, 0);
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
    const bool chosen = name == ui.state.toolbox.options.sprite;
    const Color idle = touched.hovered ? colors::raised : colors::sunken;
    paint_box(box, chosen ? colors::chosen : idle, ui.px(6));
    thumbnail(ui, {box.min + ui.px(10, 8), box.max - ui.px(10, 26)}, sprite);
    paint_text(ui.theme.small, {{box.min.x + ui.px(4), box.max.y - ui.px(24)}, box.max - ui.px(4, 2)}, name,
               chosen ? colors::text : colors::dim, Align::centre);
    const Level& level = ui.state.document().level();
    if (level.settings().library_of(name))
        paint_icon(ui.theme.icons, {box.max.x - ui.px(14), box.max.y - ui.px(13)}, Icon::wire, colors::accent);
    if (ui.state.play()) return;
    const Command edit = [name](EditorState& state) { open_workshop(state, name); };
    if (touched.clicked) ui.later(ui.clicks == 2 ? edit : [name](EditorState& state) { choose_sprite(state, name); });
    if (!ImGui::BeginPopupContextItem()) return;
    command_row(ui, "sprite.edit", {.text = "Edit in the workshop"}, edit);
    command_row(ui, "sprite.duplicate", {.text = "Duplicate"},
                [name](EditorState& state) { duplicate_sprite(state, name); });
    command_row(ui, "sprite.share",
                {.text = "Move to a shared file…", .enabled = level.settings().sprites.contains(name)},
                [name](EditorState& state) { browse_to_share_sprites(state, name); });
    if (ui.state.project) {
        command_row(ui, "sprite.uses", {.text = "Where is this used?"},
                    [name](EditorState& state) { find_uses_of_sprite(state, name); });
    }
    command_row(ui, "sprite.remove",
                {.text = "Remove", .aside = "if unused", .enabled = can_remove_sprite(level, name)},
                [name](EditorState& state) { remove_sprite(state.document(), name); });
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
    for (const auto& [name, sprite] :
         sprites_on_offer(ui.state.document().level().settings(), ui.state.toolbox.options)) {
        sprite_tile(ui, grid.next(), name, *sprite);
    }
    ImGui::EndChild();
}

}  // namespace apsis::ui
