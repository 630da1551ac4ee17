#include "editor/commands/art_commands.h"

#include "editor/commands/edit_commands.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

/// Where the changes to a level's whole art go.
struct ArtHomes {
    Art own;
    Art base;
    bool base_takes_changes = false;

    template <class Item>
    void take(std::optional<Item> Art::*member, const Art& before, const Art& after) {
        if (before.*member == after.*member) return;
        Art& home = base_takes_changes && !(own.*member) ? base : own;
        home.*member = after.*member;
    }

    template <class Item>
    void take(ByName<Item> Art::*member, const Art& before, const Art& after) {
        const auto home_of = [&](const std::string& name) -> ByName<Item>& {
            return base_takes_changes && !(own.*member).contains(name) ? base.*member : own.*member;
        };
        for (const auto& [name, item] : after.*member) {
            const Item* old = find_named(before.*member, name);
            if (!old || *old != item) home_of(name)[name] = item;
        }
        for (const auto& [name, item] : before.*member) {
            if (!(after.*member).contains(name)) home_of(name).erase(name);
        }
    }
};

bool takes_changes(const ArtBase& base, const Settings& settings, const Folders& folders) {
    const bool is_the_editors = settings.resolve(base.path).starts_with(folders.data + "/");
    return !base.path.empty() && base.error.empty() && !is_the_editors;
}

void change_art(Settings& settings, const Folders& folders, const std::function<void(Art&)>& change) {
    const Art& before = art_of(settings);
    Art after = before;
    change(after);

    ArtBase base = art_base_of(settings);
    ArtHomes homes{own_art_of(settings), base.art, takes_changes(base, settings, folders)};
    homes.take(&Art::options, before, after);
    homes.take(&Art::backdrop, before, after);
    homes.take(&Art::skins, before, after);
    homes.take(&Art::animations, before, after);
    homes.take(&Art::styles, before, after);
    homes.take(&Art::tile_sets, before, after);
    homes.take(&Art::stamps, before, after);
    base.art = with_paths(std::move(homes.base), [&](const std::string& path) { return settings.resolve(path); });
    set_art(settings, std::move(base), std::move(homes.own));
}

}  // namespace

void edit_art(EditorState& state, const std::string& label, const std::function<void(Art&)>& change) {
    edit_level(state.document(), label, [&](Edit& edit) {
        change_settings(edit.level, [&](Settings& settings) { change_art(settings, state.folders, change); });
    });
}

void show_art(EditorState& state, ArtPage page, const std::string& item) {
    state.screen.bottom_panel = BottomPanel::art;
    state.art_editing.page = page;
    state.art_editing.item = item;
    state.art_editing.part.clear();
}

ArtPage page_of(Meaning meaning) {
    switch (meaning) {
        case Meaning::animation: return ArtPage::animations;
        case Meaning::style: return ArtPage::styles;
        case Meaning::tile_set: return ArtPage::tile_sets;
        default: return ArtPage::skins;
    }
}

}  // namespace apsis
