#include "editor/commands/art_commands.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/level/art/art_parts.h"
#include "core/level/links.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/look_commands.h"
#include "editor/commands/notices.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

/// Where the changes to a level's whole art go.
struct ArtHomes {
    Art& own;
    Art& file;
    bool file_takes_changes = false;
    std::string undeletable;  ///< The name of an item that was to be deleted from a file that takes no changes.

    template <class Item>
    void take(std::optional<Item> Art::*member, const Art& before, const Art& after) {
        if (before.*member == after.*member) return;
        Art& home = file_takes_changes && !(own.*member) ? file : own;
        home.*member = after.*member;
    }

    template <class Item>
    void take(ByName<Item> Art::*member, const Art& before, const Art& after) {
        const auto list_for = [&](const std::string& name) -> ByName<Item>& {
            return file_takes_changes && !(own.*member).contains(name) ? file.*member : own.*member;
        };
        for (const auto& [name, item] : after.*member) {
            const Item* old = find_named(before.*member, name);
            if (!old || *old != item) list_for(name)[name] = item;
        }
        for (const auto& [name, item] : before.*member) {
            if ((after.*member).contains(name)) continue;
            const std::size_t erased = list_for(name).erase(name);
            if (erased == 0) undeletable = name;
        }
    }

    void take_all(const Art& before, const Art& after) {
        if (before.name != after.name) (file_takes_changes && own.name.empty() ? file : own).name = after.name;
        take(&Art::options, before, after);
        take(&Art::backdrop, before, after);
        take(&Art::skins, before, after);
        take(&Art::animations, before, after);
        take(&Art::styles, before, after);
        take(&Art::tile_sets, before, after);
        take(&Art::stamps, before, after);
    }
};

}  // namespace

bool can_change_art_file(const EditorState& state) {
    const ArtBase& base = art_base_of(state.document().level().settings());
    return !base.path.empty() && base.error.empty() && !uses_starter_look(state);
}

bool require_art_of_its_own(EditorState& state) {
    if (!has_lent_art(state.document().committed().settings())) return true;
    warn(state.notice, "A prefab shows the art of the level that it is in. Change it there.");
    return false;
}

void change_art_homes(Level& level, const ChangeArtHomes& change) {
    change_settings(level, [&](Settings& settings) {
        ArtBase base = art_base_of(settings);
        Art own = own_art_of(settings);
        change(own, base.art);
        base.art = with_paths(std::move(base.art), [&](const std::string& path) { return settings.resolve(path); });
        set_art(settings, std::move(base), std::move(own));
    });
}

void edit_art_homes(EditorState& state, const std::string& label, const ChangeArtHomes& change) {
    if (require_art_of_its_own(state))
        edit_level(state.document(), label, [&](Edit& edit) { change_art_homes(edit.level, change); });
}

void edit_art(EditorState& state, const std::string& label, const std::function<void(Art&)>& change,
              const std::function<void(Edit&)>& also) {
    if (!require_art_of_its_own(state)) return;
    Edit edit = state.document().draft();
    const Art before = art_of(edit.level.settings());
    Art after = before;
    change(after);

    std::string undeletable;
    change_art_homes(edit.level, [&](Art& own, Art& file) {
        ArtHomes homes{own, file, can_change_art_file(state)};
        homes.take_all(before, after);
        undeletable = homes.undeletable;
    });
    if (also) also(edit);
    if (undeletable.empty()) return state.document().commit(label, std::move(edit));
    warn(state.notice,
         fmt::format("{} comes with Apsis, so its {} cannot be deleted. Save the art as a shared file first.",
                     look_name(edit.level.settings()), in_quotes(undeletable)));
}

void show_art(EditorState& state, ArtPage page, const std::string& item) {
    state.screen.bottom_panel = BottomPanel::art;
    state.art_editing.page = page;
    state.art_editing.item = item;
    state.art_editing.part.clear();
    state.art_editing.renaming = false;
}

void show_art_at(EditorState& state, const std::string& place) {
    constexpr std::array<std::pair<std::string_view, ArtPage>, 4> lists{{{"skins.", ArtPage::skins},
                                                                         {"animations.", ArtPage::animations},
                                                                         {"styles.", ArtPage::styles},
                                                                         {"tile_sets.", ArtPage::tile_sets}}};
    show_art(state, ArtPage::backdrop);
    for_each_child(art_of(state.document().level().settings()), [&](const std::string& child, const auto&) {
        if (!place.starts_with(child + ".")) return;
        for (const auto& [key, page] : lists) {
            if (child.starts_with(key)) show_art(state, page, child.substr(key.size()));
        }
    });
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
