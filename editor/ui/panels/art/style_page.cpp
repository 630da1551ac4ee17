#include "editor/commands/style_commands.h"
#include "editor/ui/panels/art/art_pages.h"
#include "editor/ui/panels/art/art_rows.h"
#include "editor/ui/panels/art/style_parts.h"

namespace apsis::ui {
namespace {

struct StyleTab {
    const char* group;
    const char* label;
    const char* help;
};

constexpr std::array<StyleTab, 5> style_tabs{{
    {"fill", "Fill", "It repeats across all of the ground."},
    {"floor", "Floor", "It runs wherever the player can stand. Paint it with the air above it."},
    {"wall", "Walls", "It runs along what is too steep to stand on. Paint it as if it lay on top."},
    {"ceiling", "Ceilings", "It runs under the ground. Paint it as if it lay on top."},
    {"scatter", "Scatter", "Small things that stand on the floors, each by the middle of its bottom."},
}};

void show_style_slot(Ui& ui, const StyleSlot& slot) {
    ui.later([name = slot.name()](EditorState& state) { state.art_editing.part = name; });
}

void style_bar(Ui& ui, Box bar, const ShownStyle& shown) {
    for (const StyleTab& tab : style_tabs) {
        const Box box = box_at(bar.min, {button_width(ui, Icon::none, tab.label), bar.size().y});
        const Look look = shown.slot.group == tab.group ? Look::on : Look::quiet;
        if (button(ui, std::string("style.tab.") + tab.group, box, Icon::none, tab.label, look))
            show_style_slot(ui, {tab.group});
        tip(ui, tab.label, tab.help);
        bar.min.x = box.max.x + ui.px(2);
    }
    const char* whole_label = "Give to the selection";
    const char* label = bar.size().x >= button_width(ui, Icon::brush, whole_label) ? whole_label : "";
    const Box give = take_right(ui, bar, button_width(ui, Icon::brush, label));
    if (button(ui, "style.give", give, Icon::brush, label, Look::plain, selects_dressable_ground(ui.state.document())))
        ui.later([name = shown.name](EditorState& state) { give_style_to_selection(state, name); });
    tip(ui, whole_label, "The selected ground wears this style, whatever it would by itself.");
}

/// The slots of the shown group, with their labels. The scatter's last is an empty one, to add a piece by.
std::vector<std::pair<StyleSlot, std::string>> slots_of_group(const ShownStyle& shown) {
    const std::string& group = shown.slot.group;
    std::vector<std::pair<StyleSlot, std::string>> slots;
    if (const Strip* strip = strip_in(shown.style, shown.slot)) {
        slots.emplace_back(StyleSlot{group}, "Strip");
        Strip::visit_parts(*strip, [&](const char* key, const auto&) {
            slots.emplace_back(StyleSlot{group, key}, choice_label(key));
        });
    } else if (group == "scatter" && shown.style.scatter) {
        const std::size_t count = shown.style.scatter->pieces.size();
        for (std::size_t i = 0; i <= count; ++i) {
            slots.emplace_back(StyleSlot{group, i == 0 ? "" : std::to_string(i)},
                               i < count ? "Piece " + std::to_string(i + 1) : "A new piece");
        }
    }
    return slots;
}

/// The one that the state names may have gone, by an undo or with its strip.
StyleSlot slot_to_show(const ShownStyle& wanted) {
    for (const auto& entry : slots_of_group(wanted)) {
        if (entry.first.name() == wanted.slot.name()) return wanted.slot;
    }
    return {wanted.slot.group};
}

void style_piece_row(Ui& ui, const ShownStyle& shown) {
    const auto slots = slots_of_group(shown);
    const auto is_shown = [&](const auto& entry) { return entry.first.name() == shown.slot.name(); };
    const auto current = std::ranges::find_if(slots, is_shown);
    if (current == slots.end()) return;
    const Box box = begin_row(ui, "Piece", "Which of its pictures to edit. One end alone is mirrored for the other.");
    if (dropdown(ui, "style.piece", box, current->second)) {
        for (const auto& entry : slots) {
            const Icon icon = cutout_in(shown.style, entry.first) ? Icon::check : Icon::add;
            const Row row{.icon = icon, .text = entry.second, .selected = is_shown(entry)};
            if (menu_row(ui, "style.piece." + entry.first.name(), row, 190)) show_style_slot(ui, entry.first);
        }
        ImGui::EndPopup();
    }
    end_row(box);
}

void style_picture_rows(Ui& ui, const ShownStyle& shown) {
    const std::optional<Cutout> held = cutout_in(shown.style, shown.slot);
    const Cutout cutout = held.value_or(Cutout{});
    const Field<Cutout>& image = *find_field(Cutout::fields(), "image");
    field_row(ui, "style.", image, image.get(cutout),
              {[name = shown.name, slot = shown.slot, old = cutout.image](EditorState& state, const Revise& revise) {
                  set_style_picture(state, name, slot, std::get<std::string>(revise(old)));
              }});
    if (!held) return;
    const Field<Cutout>& region = *find_field(Cutout::fields(), "region");
    field_row(ui, "style.", region, region.get(cutout),
              {[&region, name = shown.name, slot = shown.slot, cutout](EditorState& state, const Revise& revise) {
                  Cutout changed = cutout;
                  assign(changed, region, revise(region.get(cutout)));
                  set_style_region(state, name, slot, changed.region);
              }});
}

void style_rows(Ui& ui, const ShownStyle& shown) {
    const FindInArt<TerrainStyle> find_style = art_item(&Art::styles, shown.name);
    style_piece_row(ui, shown);
    style_picture_rows(ui, shown);
    if (const Strip* strip = strip_in(shown.style, shown.slot)) {
        const FindInArt<Strip> find = [find_style, slot = shown.slot](Art& art) {
            TerrainStyle* style = find_style(art);
            return style ? strip_in(*style, slot) : nullptr;
        };
        if (shown.slot.is_strip()) art_row(ui, "style.", *find_field(Strip::fields(), "line"), *strip, find);
        if (shown.slot.piece.ends_with("_end"))
            art_row(ui, "style.", *find_field(Strip::fields(), "overhang"), *strip, find);
    } else if (shown.slot.group == "fill") {
        art_rows(ui, "style.", shown.style, find_style);
    } else if (shown.slot.group == "scatter" && shown.style.scatter) {
        art_rows<Scatter>(ui, "style.", *shown.style.scatter, [find_style](Art& art) {
            TerrainStyle* style = find_style(art);
            return style && style->scatter ? &*style->scatter : nullptr;
        });
    }
}

/// Says what the empty slot is for, and offers a sheet that the style has already.
void empty_slot_rows(Ui& ui, const ShownStyle& shown) {
    const auto tab = std::ranges::find(style_tabs, shown.slot.group, &StyleTab::group);
    const char* help = tab->help;
    if (shown.slot.piece.ends_with("_end")) help = "It is as high as the strip, and its inner side joins the strip's.";
    if (shown.slot.piece.ends_with("_corner")) help = "It is centred on each sharp bend within the strip.";
    note(ui, help);
    const std::optional<StyleSlot> from = slot_to_start_from(shown.style, shown.slot);
    if (!from) return;
    gap(ui.px(4));
    const Box box = box_at(cursor(), {room_across(), ui.px(25)});
    if (button(ui, "style.same_sheet", box, Icon::image, "Use a part of the same sheet")) {
        ui.later([name = shown.name, slot = shown.slot, other = *from](EditorState& state) {
            reuse_style_picture(state, name, slot, other);
        });
    }
    end_row(box);
}

/// Where there is no room for both, or the sheet is a long one, the preview lies under it.
void sheet_beside_preview(Ui& ui, Box box, const ShownStyle& shown) {
    constexpr double least_width_for_both = 400;
    constexpr double least_preview_height = 120;
    constexpr double long_sheet = 2;  // Its width, in heights.
    const Vec2 sheet = style_sheet_size(ui, shown);
    const bool is_stacked = box.size().x < ui.px(least_width_for_both) || sheet.x > long_sheet * sheet.y;
    const bool has_sheet = cutout_in(shown.style, shown.slot).has_value();
    if (has_sheet && !is_stacked) {
        const Box column = take_column(ui, box, box.size().x / 2);
        scrolling_column("sheet", column,
                         [&] { style_sheet(ui, box_at(cursor(), column.size() - ui.px(0, 6)), shown); });
    }
    scrolling_column("preview", box, [&] {
        const Vec2 room = box.size() - ui.px(is_stacked ? 14 : 0, 6);  // Less a scrollbar.
        const double top = cursor().y;
        if (is_stacked) style_sheet(ui, box_at(cursor(), room), shown);
        const double height = std::max(room.y - (cursor().y - top), ui.px(least_preview_height));
        style_preview(ui, box_at(cursor(), {room.x, height}), shown);
    });
}

}  // namespace

void style_page(Ui& ui, const Box& box, const std::string& name, const TerrainStyle& style) {
    const double rows_width = std::clamp(box.size().x / 2, ui.px(180), ui.px(230));
    const ShownStyle shown{name, style, slot_to_show({name, style, StyleSlot::named(ui.state.art_editing.part)})};
    const bool has_sheet = cutout_in(style, shown.slot).has_value();
    style_bar(ui, box_at(box.min, {box.size().x, ui.px(25)}), shown);

    Box body{box.min + ui.px(0, 31), box.max};
    push_name(shown.slot.name());
    scrolling_column("rows", take_column(ui, body, rows_width), [&] {
        style_rows(ui, shown);
        if (!has_sheet) empty_slot_rows(ui, shown);
    });
    ImGui::PopID();
    sheet_beside_preview(ui, body, shown);
}

void new_style_rows(Ui& ui) {
    action_row(ui, "art.add_style", "From a picture…");
}

}  // namespace apsis::ui
