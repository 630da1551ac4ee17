#include "core/level/art/skin_choice.h"
#include "core/level/types.h"
#include "core/scene/art/skin_looks.h"
#include "editor/commands/skin_commands.h"
#include "editor/document/sheet_frames.h"
#include "editor/ui/panels/art/animation_preview.h"
#include "editor/ui/panels/art/art_pages.h"
#include "editor/ui/panels/art/art_rows.h"
#include "editor/ui/panels/art/frame_rows.h"

namespace apsis::ui {
namespace {

struct ShownSkin {
    const std::string& name;
    const Entity& wearer;
    const Outfit& outfit;
    const Outfit::Part* part = nullptr;  ///< The state that is being edited. Null for the skin as a whole.
};

/// The selection, the player, the game's types and then the kinds. `choose` gets a name as `add_skin` takes it.
void skin_wearer_rows(Ui& ui, const std::string& prefix,
                      const std::function<void(EditorState&, const std::string&)>& choose) {
    const Settings& settings = ui.state.document().level().settings();
    const auto offer = [&](const std::string& name, Row row) {
        if (art_of(settings).skins.contains(name)) row.aside = "has one";
        command_row(ui, prefix + name, row, [choose, name](EditorState& state) { choose(state, name); });
    };
    const auto offer_wearer = [&](const SkinWearer& wearer) {
        const double indent = wearer.includes ? 18 : 0;
        offer(std::string(wearer.name),
              {.icon = icon_of(wearer.example), .text = std::string(wearer.label), .indent = indent});
    };
    command_row(ui, prefix + "selection",
                {.icon = Icon::select, .text = "The selection", .enabled = selects_skin_wearer(ui.state)},
                [choose](EditorState& state) { choose(state, ""); });
    offer_wearer(skin_wearers().front());
    if (settings.types) {
        for (const SharedType& type : settings.types->types) {
            if (can_wear_skin(type->defaults))
                offer(type->name, {.icon = static_cast<Icon>(icon_code_of(*type)), .text = type->name});
        }
    }
    std::ranges::for_each(skin_wearers().subspan(1), offer_wearer);
}

/// Where its frames come from, in a few words.
std::string state_source_text(const Outfit::Part& part) {
    switch (part.source) {
        case Outfit::Source::listed: return counted(part.film.stills().size(), "frame");
        case Outfit::Source::tag: return part.animation.tag;
        case Outfit::Source::picture: return "the picture";
        case Outfit::Source::borrowed: return "as " + std::string(name_of(part.lender));
        case Outfit::Source::none: break;
    }
    return "none";
}

void skin_part_rows(Ui& ui, const ShownSkin& shown, bool is_menu) {
    const auto offer = [&](const std::string& part, const Row& row) {
        const std::string id = "skin.state." + (part.empty() ? "all" : part);
        const bool is_chosen = is_menu ? menu_row(ui, id, row, 200) : list_row(ui, id, row).clicked;
        if (is_chosen) ui.later([part](EditorState& state) { state.art_editing.part = part; });
    };
    offer("", {.text = "Size and fit", .selected = !shown.part});
    for (const Outfit::Part& part : shown.outfit.parts()) {
        const std::string name(name_of(part.rule->state));
        const bool has_frames = part.is_own() || part.source == Outfit::Source::picture;
        offer(name, {.icon = has_frames ? Icon::check : Icon::remove,
                     .icon_color = has_frames ? colors::good : colors::faint,
                     .text = choice_label(name),
                     .aside = state_source_text(part),
                     .selected = &part == shown.part});
    }
}

void skin_wearer_row(Ui& ui, const ShownSkin& shown) {
    const Settings& settings = ui.state.document().level().settings();
    const auto wearer = std::ranges::find(skin_wearers(), shown.name, &SkinWearer::name);
    std::string text = wearer == skin_wearers().end() ? "Things given it" : std::string(wearer->label);
    if (settings.types && settings.types->named(shown.name)) text = shown.name;
    const Box box = begin_row(ui, "Worn by",
                              "A skin dresses the kind or the type that it is named after, and each thing that names "
                              "it. Choose another wearer to give that this skin too.");
    if (dropdown(ui, "skin.wearer", box, text)) {
        skin_wearer_rows(ui, "skin.give.", [name = shown.name](EditorState& state, const std::string& chosen) {
            give_skin(state, name, chosen);
        });
        ImGui::EndPopup();
    }
    end_row(box);
}

bool matters_to_fit(std::string_view key, SkinFit fit) {
    if (key == "pivot") return fit == SkinFit::natural;
    if (key == "border") return fit == SkinFit::slice;
    return key != "scale" || fit != SkinFit::stretch;
}

/// Its switch gives the skin a pivot of its own, which starts where the usual one is.
void usual_pivot_row(Ui& ui, const ShownSkin& shown, const FieldInfo& field) {
    if (shown.outfit.empty()) return;
    const bool stands = skin_body_of(shown.wearer, ui.state.document().level().settings()).stands;
    const Vec2 usual = pivot_in(shown.outfit.skin(), shown.outfit.parts().front().film.at(0).region.size(), stands);
    field_row(ui, "skin.", field, {},
              {[find = art_item(&Art::skins, shown.name), usual](EditorState& state, const Revise&) {
                  edit_art(state, "Change pivot", [&](Art& art) {
                      if (Skin* skin = find(art)) skin->pivot = usual;
                  });
              }});
}

void whole_skin_rows(Ui& ui, const ShownSkin& shown) {
    const Skin& skin = shown.outfit.skin();
    skin_wearer_row(ui, shown);
    for (const Field<Skin>& field : Skin::fields()) {
        if (!matters_to_fit(field.key, skin.fit)) continue;
        if (field.key == "pivot" && !skin.pivot) {
            usual_pivot_row(ui, shown, field);
        } else {
            art_row(ui, "skin.", field, skin, art_item(&Art::skins, shown.name));
        }
    }
}

/// What the editor starts from for a state that the skin does not list: the skin's picture, cut as its others cut it.
Animation unlisted_state(const ShownSkin& shown) {
    if (shown.part->source == Outfit::Source::tag || shown.part->source == Outfit::Source::picture)
        return {.image = shown.part->animation.image, .tag = shown.part->animation.tag};
    Animation animation{.image = shown.outfit.skin().image};
    for (const Outfit::Part& other : shown.outfit.parts()) {
        const bool cuts_same_sheet =
            other.is_own() && other.animation.image == animation.image && !has_loose_frames(other.animation);
        if (!cuts_same_sheet || !other.animation.tag.empty()) continue;
        const Box& cell = other.film.stills().front().region;
        animation.region = Rect{cell.min, cell.size()};
        animation.rate = other.animation.rate;
        break;
    }
    return animation;
}

/// The key under which the skin lists the state, or would. `idle` may stand for the first.
std::string key_of_state(const ShownSkin& shown) {
    const std::string own(name_of(shown.part->rule->state));
    const std::string idle(name_of(SkinState::idle));
    const std::map<std::string, Animation>& states = shown.outfit.skin().states;
    const bool is_first = shown.part == &shown.outfit.parts().front();
    return is_first && !states.contains(own) && states.contains(idle) ? idle : own;
}

void state_footer(Ui& ui, const ShownSkin& shown, const std::string& key) {
    const Outfit::Part& part = *shown.part;
    if (part.source == Outfit::Source::borrowed)
        note(ui, "Until it has frames of its own, it shows those of " + std::string(name_of(part.lender)) + ".");
    if (part.source == Outfit::Source::none && part.rule->is_last)
        note(ui, "Until it has frames, its wearer just vanishes.");
    if (!shown.outfit.skin().states.contains(key)) return;
    const Box box = box_at(cursor(), {room_across(), ui.px(25)});
    if (button(ui, "skin.state.clear", box, Icon::close, "Clear this state", Look::quiet)) {
        ui.later([find = art_item(&Art::skins, shown.name), key](EditorState& state) {
            edit_art(state, "Clear a state", [&](Art& art) {
                if (Skin* skin = find(art)) skin->states.erase(key);
            });
        });
    }
    end_row(box);
}

void skin_state_editor(Ui& ui, const Box& box, const ShownSkin& shown) {
    const Outfit::Part& part = *shown.part;
    const Skin& skin = shown.outfit.skin();
    const std::string key = key_of_state(shown);
    const Animation* listed = find_named(skin.states, key);
    Animation animation = listed ? *listed : unlisted_state(shown);
    if (animation.image.empty()) animation.image = skin.image;
    if (part.is_own()) animation.tag = part.animation.tag;

    const auto edit = [name = shown.name, key, start = animation](EditorState& state, const std::string& label,
                                                                  const ChangeAnimation& change) {
        edit_skin_state(state, name, key, label, [&](Animation& changed) {
            if (changed == Animation{}) changed = start;
            change(changed);
        });
    };
    const Film none;
    const Film& film = part.source == Outfit::Source::borrowed ? none : part.film;
    push_name(key);
    frames_editor(ui, box, {"skin.frames.", animation, film, edit, false}, [&] { state_footer(ui, shown, key); });
    ImGui::PopID();
}

/// In a narrow panel the states are a menu over the preview. Returns what is left of the column.
Box skin_part_menu(Ui& ui, const Box& column, const ShownSkin& shown) {
    const Box top = box_at(column.min, {column.size().x, ui.px(25)});
    if (dropdown(ui, "skin.state", top, shown.part ? choice_label(name_of(shown.part->rule->state)) : "Size and fit")) {
        skin_part_rows(ui, shown, true);
        ImGui::EndPopup();
    }
    return {{column.min.x, top.max.y + ui.px(5)}, column.max};
}

}  // namespace

void skin_page(Ui& ui, const Box& box, const std::string& name, const Skin& skin) {
    // In the interface's px.
    constexpr double states_width = 185;
    constexpr double preview_width = 150;
    constexpr double least_width_with_list = 640;
    constexpr double widest_rows = 300;
    const Tab& tab = ui.state.tab();
    const Entity wearer = example_wearer(tab, name);
    const Outfit outfit(skin, skin_role_of(wearer), tab.document.level().settings(), tab.stage().pictures());
    ShownSkin shown{name, wearer, outfit};
    for (const Outfit::Part& part : outfit.parts()) {
        if (name_of(part.rule->state) == ui.state.art_editing.part) shown.part = &part;
    }

    Box rest = box;
    const bool has_list = box.size().x >= ui.px(least_width_with_list);
    if (has_list)
        scrolling_column("states", take_column(ui, rest, ui.px(states_width)),
                         [&] { skin_part_rows(ui, shown, false); });
    const Box column = take_column(ui, rest, ui.px(preview_width));
    const Box preview = has_list ? column : skin_part_menu(ui, column, shown);
    skin_preview(ui, preview, name, outfit, (shown.part ? *shown.part : outfit.parts().front()).film, wearer);
    if (shown.part) return skin_state_editor(ui, rest, shown);
    rest.max.x = std::min(rest.max.x, rest.min.x + ui.px(widest_rows));
    scrolling_column("skin", rest, [&] { whole_skin_rows(ui, shown); });
}

void new_skin_rows(Ui& ui) {
    note(ui, "What is to wear it?");
    skin_wearer_rows(ui, "skin.new.", browse_to_add_skin);
}

}  // namespace apsis::ui
