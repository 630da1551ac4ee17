#include "editor/ui/panels/tool_palette.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/kind_table.h"
#include "editor/actions/action_table.h"
#include "editor/commands/prefab_commands.h"
#include "editor/commands/type_commands.h"
#include "editor/ui/inspector/field_rows.h"
#include "editor/ui/inspector/typed_value_rows.h"

namespace apsis::ui {
namespace {

struct PalettePage {
    Tool::Shelf shelf;
    std::string_view label;
    std::string_view help;
};

/// A region that scrolls. End it with ImGui::EndChild.
void begin_palette_page(const char* id) {
    constexpr double share_of_height = 0.39;  // About what the tools take, so that the outliner stays put.
    shim::begin_child(id, im({0, std::round(ImGui::GetWindowHeight() * share_of_height)}));
}

void tool_tiles(Ui& ui, Tool::Shelf shelf) {
    // In a small window the labels go, so that the outliner keeps some room.
    constexpr Vec2 least_for_labels{232, 700};  // Four tools across, and a window this tall.
    const bool has_room =
        room_across() >= ui.px(least_for_labels.x) && ImGui::GetWindowHeight() >= ui.px(least_for_labels.y);
    const bool labelled = shelf != Tool::Shelf::palette || has_room;
    const Vec2 labelled_size = shelf == Tool::Shelf::more ? Vec2{100, 42} : Vec2{52, 40};  // Its names are longer.
    Grid grid(ui, labelled ? labelled_size : Vec2{30, 30}, 3);
    for (const Tool& tool : all_tools()) {
        if (tool.shelf != shelf) continue;
        const Box box = grid.next();
        const Action& action =
            find_action((shelf == Tool::Shelf::workshop ? "workshop." : "tool.") + std::string(tool.id));
        const Touch touched = touch(ui, action.id, box);
        tip(ui, action);
        const bool enabled = is_available(ui.state, action);
        const bool chosen = enabled && action.checked(ui.state);
        const Color idle = touched.hovered && enabled ? colors::raised : colors::sunken;
        const Color ink = enabled ? colors::text : colors::faint;
        paint_box(box, chosen ? colors::chosen : idle, ui.px(6));
        paint_icon(ui.theme.large_icons, box.centre() - ui.px(0, labelled ? 6 : 0), icon_of_tool(tool.id),
                   chosen ? colors::accent : ink);
        if (touched.clicked) ui.later(performing(action));
        if (!labelled) continue;
        paint_text(ui.theme.tiny, {{box.min.x - ui.px(1), box.max.y - ui.px(15)}, box.max + ui.px(1, -1)}, tool.label,
                   chosen || !enabled ? ink : colors::dim, Align::centre);
    }
}

void prefab_tiles(Ui& ui) {
    const Toolbox& toolbox = ui.state.toolbox;
    const Names& added = ui.state.preferences.prefabs;
    begin_palette_page("prefabs");
    Grid grid(ui, {110, 92}, 4);
    for (const std::string& path : toolbox.prefabs) {
        const Result<Level>* prefab = level_on_disk(ui, path);
        const std::string name = name_or(prefab, paths::stem(path));
        const bool chosen = toolbox.canvas.tool().id == "stamp" && path == toolbox.prefab_in_hand;
        const Touch touched = level_card(ui, "prefab." + path, grid.next(), prefab, name, chosen);
        const bool is_unreadable = prefab && !*prefab;
        tip(ui, name, is_unreadable ? prefab->error().message : "Click, then click in the level to stamp it.\n" + path);
        if (touched.clicked) ui.later([path](EditorState& state) { choose_prefab(state, path); });
        if (std::ranges::find(added, path) != added.end() && ImGui::BeginPopupContextItem()) {
            command_row(ui, "prefab.forget", {.text = "Show only beside its levels"},
                        [path](EditorState& state) { forget_prefab(state, path); });
            ImGui::EndPopup();
        }
    }
    ImGui::EndChild();
    action_buttons(
        ui, {{"edit.save_prefab", Icon::none, "From selection…"}, {"level.add_prefab", Icon::none, "From a file…"}});
}

void type_tile(Ui& ui, const Box& box, const EntityType& type) {
    const Toolbox& toolbox = ui.state.toolbox;
    const Touch touched = touch(ui, "palette.type." + type.name, box);
    if (!ImGui::IsItemVisible()) return;
    tip(ui, type.name,
        type.help.empty() ? "Click, then click in the level to place it. Double-click edits the type." : type.help,
        info_of(type.defaults.kind).label);
    const bool chosen = toolbox.canvas.tool().shelf == Tool::Shelf::types && toolbox.options.type == type.id;
    const Color idle = touched.hovered ? colors::raised : colors::sunken;
    paint_box(box, chosen ? colors::chosen : idle, ui.px(6));
    paint_type_badge(ui, box_at({box.centre().x - ui.px(14), box.min.y + ui.px(6)}, ui.px(28, 28)), type);
    paint_text(ui.theme.small, {{box.min.x + ui.px(3), box.max.y - ui.px(21)}, box.max - ui.px(3, 2)}, type.name,
               chosen ? colors::text : colors::dim, Align::centre);
    if (touched.clicked)
        ui.later(
            [id = type.id, run = ui.clicks == 2 ? show_type : choose_type](EditorState& state) { run(state, id); });
}

void type_tiles(Ui& ui, const TypeSet& types) {
    begin_palette_page("types");
    Grid grid(ui, {70, 58}, 3);
    for (const SharedType& type : types.types) {
        push_name(type->id);
        type_tile(ui, grid.next(), *type);
        ImGui::PopID();
    }
    ImGui::EndChild();
    action_buttons(ui, {{"type.from_selection", Icon::none, "From selection"}, {"type.new", Icon::none, "New type"}});
}

}  // namespace

void ToolPalette::draw(Ui& ui) {
    if (ui.state.workshop()) {
        heading(ui, "Sprite workshop");
        return tool_tiles(ui, Tool::Shelf::workshop);
    }
    const Tool& tool = ui.state.toolbox.canvas.tool();
    const bool is_put_down = &tool == &all_tools().front();
    if (in_hand_ != &tool && !is_put_down) page_ = tool.shelf;
    in_hand_ = &tool;
    std::vector<PalettePage> pages{{Tool::Shelf::palette, "Tools", "The built-in tools."},
                                   {Tool::Shelf::more, "More", "Ladders, water, ice, conveyors, keys and other tools."},
                                   {Tool::Shelf::prefabs, "Prefabs", "Pieces of a level, to stamp."}};
    if (shown_type(ui.state)) pages.push_back({Tool::Shelf::types, "Types", "The game's own things, to place."});
    if (std::ranges::count(pages, page_, &PalettePage::shelf) == 0) page_ = Tool::Shelf::palette;

    const Box row = take_row(ui.px(24));
    for (int i = 0; i < std::ssize(pages); ++i) {
        const PalettePage& page = pages[static_cast<std::size_t>(i)];
        if (button(ui, "palette." + lower_case(page.label), part_of(ui, row, i, static_cast<int>(pages.size())),
                   Icon::none, page.label, page_ == page.shelf ? Look::plain : Look::quiet))
            page_ = page.shelf;
        tip(ui, page.label, page.help);
    }
    if (page_ == Tool::Shelf::prefabs) return prefab_tiles(ui);
    if (page_ == Tool::Shelf::types) return type_tiles(ui, *usable_types(ui.state));
    if (page_ == Tool::Shelf::palette) return tool_tiles(ui, page_);
    begin_palette_page("more");
    tool_tiles(ui, page_);
    ImGui::EndChild();
}

}  // namespace apsis::ui
