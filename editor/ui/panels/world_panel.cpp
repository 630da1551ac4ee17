#include "editor/ui/panels/world_panel.h"

#include <fmt/core.h>
#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/review_words.h"
#include "editor/commands/world_commands.h"
#include "editor/ui/inspector/field_rows.h"
#include "editor/ui/panels/review_strip.h"
#include "editor/ui/widgets/file_cards.h"

namespace apsis::ui {
namespace {

void card_menu(Ui& ui, std::size_t index, const ListedLevel& listed, std::size_t count) {
    const Box box = begin_row(ui, "Id", "What saved progress and a goal's next level know it by.");
    text_entry(ui, "world.id", box, {listed.id, "", "", [index](EditorState& state, const std::string& id) {
                                         set_id_in_world(state, index, std::string(trimmed(id)));
                                     }});
    end_row(box);
    command_row(ui, "world.earlier", {.text = "Move earlier", .enabled = index > 0},
                [index](EditorState& state) { move_in_world(state, index, index - 1); });
    command_row(ui, "world.later", {.text = "Move later", .enabled = index + 1 < count},
                [index](EditorState& state) { move_in_world(state, index, index + 1); });
    command_row(ui, "world.remove", {.text = "Take out of the world", .aside = "keeps its file"},
                [index](EditorState& state) { remove_from_world(state, index); });
}

void draw_card(Ui& ui, const OpenWorld& world, std::size_t index, const Box& box) {
    const ListedLevel& listed = world.list.levels[index];
    const std::string path = world.path_of(listed);
    const std::optional<Result<Level>> level =
        ImGui::IsRectVisible(im(box.min), im(box.max)) ? newest_version(ui, path) : std::nullopt;
    const Result<Level>* known = level ? &*level : nullptr;
    const Touch touched =
        level_card(ui, "world." + std::to_string(index + 1), box, known,
                   fmt::format("{}  {}", index + 1, name_or(known, listed.id)), path == ui.state.document().path());
    const ReviewedLevel& review = reviewed(ui.state, path);
    tip(ui, listed.path, known && !*known ? known->error().message : verdict_of(review).detail);
    paint_review_badges(ui, box, review);
    if (review.is_current && review.tuning_broke) paint_frame(box, colors::bad, ui.px(7), ui.px(2));
    if (review.is_current && review.replay_fails) {
        const Box badge = box_at(box.min + ui.px(7, 7), ui.px(112, 22));
        paint_frame(box, colors::bad, ui.px(7), ui.px(2));
        paint_box(badge, colors::bad, ui.px(11));
        paint_text(ui.theme.small, badge, "Replay broken", colors::sunken, Align::centre);
    }
    if (touched.hovered)
        ui.hint =
            "Click opens the level · Drag it onto another to reorder · Right-click for its id, and to take it out";
    if (touched.clicked && !ui.reordering) ui.later([path](EditorState& state) { open_file(state, path); });
    if (const auto from = reorder(ui, "world", index, box))
        ui.later([from, index](EditorState& state) { move_in_world(state, *from, index); });
    if (!ImGui::BeginPopupContextItem()) return;
    card_menu(ui, index, listed, world.list.levels.size());
    ImGui::EndPopup();
}

}  // namespace

void world_panel(Ui& ui, const Box& box) {
    if (!ui.state.world) {
        paint_text(ui.theme.body, {box.min, box.max - ui.px(0, 56)}, "A world lists a game's levels in playing order.",
                   colors::dim, Align::centre);
        const Box row = box_at(box.centre() - ui.px(150, 0), ui.px(300, 30));
        action_button(ui, "world.new", part_of(ui, row, 0, 2), Icon::add, "New world…");
        action_button(ui, "world.open", part_of(ui, row, 1, 2), Icon::folder, "Open a world…");
        return;
    }
    const OpenWorld& world = *ui.state.world;
    Box top{box.min, {box.max.x, box.min.y + ui.px(26)}};
    action_button(ui, "world.close", take_right(ui, top, ui.px(28)), Icon::close, "", Look::quiet);
    action_button(ui, "world.undo", take_right(ui, top, ui.px(28)), Icon::undo, "", Look::quiet);
    action_button(ui, "file.export_world", take_right(ui, top, ui.px(84)), Icon::none, "Export…");
    action_button(ui, "world.add", take_right(ui, top, ui.px(110)), Icon::none, "Add a level…");
    action_button(ui, "world.add_current", take_right(ui, top, ui.px(120)), Icon::none, "Add this level");
    if (!world.list.imports.empty())
        action_button(ui, "file.import_again", take_right(ui, top, ui.px(116)), Icon::none, "Import again…");
    paint_text(ui.theme.body, top,
               paths::stem(world.file.path()) + "  ·  " + counted(world.list.levels.size(), "level"), colors::text);
    review_strip(ui, {box.min + ui.px(0, 32), {box.max.x, box.min.y + ui.px(72)}}, world);

    ImGui::SetCursorScreenPos(im(box.min + ui.px(0, 78)));
    shim::begin_child("world", im(box.size() - ui.px(0, 78)));
    Grid grid(ui, {176, 128}, 6);
    for (std::size_t i = 0; i < world.list.levels.size(); ++i) draw_card(ui, world, i, grid.next());
    ImGui::EndChild();
}

}  // namespace apsis::ui
