#include "editor/ui/inspector/art_name_editor.h"

#include <set>

#include "core/level/art/art_names.h"
#include "editor/commands/art_commands.h"

namespace apsis::ui {
namespace {

/// Those of the sheet on the Tile sets page, or of the selected entity's picture, which an animation may name too.
Names tags_on_offer(const FieldEditor& e) {
    const EditorState& state = e.ui.state;
    const ByName<TileSet>& sets = art_of(state.document().level().settings()).tile_sets;
    if (!sets.empty() && (e.name.starts_with("tile_set.") || e.name.starts_with("rule."))) {
        const TileSet* chosen = find_named(sets, state.art_editing.item);
        return tags_of_picture(state, (chosen ? *chosen : sets.begin()->second).image);
    }
    const Entity* entity = state.document().selected();
    if (!entity || !entity->is<Decor>()) return {};
    return tags_of_picture(state, image_of(*entity));
}

std::string art_name_label(const std::string& name) {
    if (name.empty()) return "Automatic";
    return name == no_art ? "None" : name;
}

/// A name is there once for each rule that has it.
Names options_of_rules(const Art& art) {
    Names options;
    for (const auto& [name, set] : art.tile_sets) {
        for (const TileRule& rule : set.rules) {
            if (!rule.option.empty()) options.push_back(rule.option);
        }
    }
    return options;
}

}  // namespace

std::optional<Names> names_menu(Ui& ui, const Box& box, NamesMenu menu) {
    constexpr double width = 200;
    std::string text;
    for (const std::string& name : menu.chosen) text += (text.empty() ? "" : ", ") + name;
    if (!dropdown(ui, menu.widget, box, text.empty() ? menu.if_none_chosen : text,
                  text.empty() ? colors::dim : colors::text))
        return std::nullopt;
    std::set<std::string> offered(menu.offered.begin(), menu.offered.end());
    offered.insert(menu.chosen.begin(), menu.chosen.end());
    if (offered.empty()) menu_row(ui, menu.widget + ".none", {.text = menu.if_none_offered, .enabled = false});
    std::optional<std::string> clicked;
    for (const std::string& name : offered) {
        const Icon icon = std::ranges::count(menu.chosen, name) > 0 ? Icon::check : Icon::add;
        if (menu_row(ui, menu.widget + "." + name, {icon, colors::dim, name}, width)) clicked = name;
    }
    ImGui::EndPopup();
    if (!clicked) return std::nullopt;
    const std::size_t removed = std::erase(menu.chosen, *clicked);
    if (removed == 0) menu.chosen.push_back(*clicked);
    return std::move(menu.chosen);
}

void art_names_editor(const FieldEditor& e, const Names& current) {
    const Art& art = art_of(e.ui.state.document().level().settings());
    const bool lists_sets = e.field.meaning == Meaning::tile_set;
    const NamesMenu menu{e.name, e.mixed.any() ? Names{} : current,
                         lists_sets ? art_names(art, Meaning::tile_set) : options_of_rules(art),
                         e.mixed.any() ? "Mixed" : "None", lists_sets ? "No tile sets" : "No rule has an option"};
    if (const std::optional<Names> chosen = names_menu(e.ui, e.box, menu)) e.set_later(*chosen);
}

Names tags_of_picture(const EditorState& state, const std::string& picture) {
    const std::string path = state.document().level().settings().resolve(picture);
    const PictureFacts* facts = state.tab().stage().pictures().facts(path);
    Names tags;
    if (facts) std::ranges::transform(facts->tags, std::back_inserter(tags), &PictureTag::name);
    return tags;
}

void art_name_editor(const FieldEditor& e, const std::string& current) {
    art_name_editor(e, current, e.field.meaning == Meaning::animation ? tags_on_offer(e) : Names{});
}

void art_name_editor(const FieldEditor& e, const std::string& current, const Names& tags) {
    constexpr double width = 230;
    const Meaning meaning = e.field.meaning;
    const Names names = art_names(art_of(e.ui.state.document().level().settings()), meaning);

    Color color = colors::text;
    if (std::ranges::count(names, current) + std::ranges::count(tags, current) == 0) color = colors::caution;
    if (current.empty() || current == no_art) color = colors::dim;
    if (!dropdown(e.ui, e.name, e.box, e.mixed.any() ? "Mixed" : art_name_label(current), color)) return;

    const auto offer_name = [&](const std::string& key, const std::string& name, const char* aside) {
        const Row row{.text = art_name_label(name), .aside = aside, .selected = name == current && !e.mixed.any()};
        if (menu_row(e.ui, e.name + "." + key, row, width)) e.set_later(name);
    };
    offer_name("automatic", "", meaning == Meaning::animation ? "its picture's own" : "by what it is");
    offer_name("none", std::string(no_art), meaning == Meaning::animation ? "still" : "the plain look");
    if (!names.empty() || !tags.empty()) ImGui::Separator();
    for (const std::string& name : names) offer_name("name." + name, name, "");
    for (const std::string& tag : tags) offer_name("tag." + tag, tag, "tag");
    ImGui::Separator();
    if (menu_row(e.ui, e.name + ".edit", {Icon::edit, colors::dim, "Edit…"}, width))
        e.ui.later([meaning, current](EditorState& state) { show_art(state, page_of(meaning), current); });
    ImGui::EndPopup();
}

}  // namespace apsis::ui
