#include "editor/commands/art_item_commands.h"

#include <fmt/core.h>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/art/art_names.h"
#include "editor/commands/art_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/look_commands.h"
#include "editor/commands/notices.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

/// Calls `change(member)` with the list of an art that holds the item.
template <class Change>
void with_list_of(const ArtItem& item, Change change) {
    for_each_named_list([&](Meaning meaning, auto list) {
        if (meaning == item.meaning) change(list);
    });
}

bool has_item(const EditorState& state, const ArtItem& item) {
    return has_art_item(art_of(state.document().committed().settings()), item.meaning, item.name);
}

std::string label_for(std::string_view verb, const ArtItem& item) {
    return fmt::format("{} the {}", verb, art_noun(item.meaning));
}

/// Empty if it can have that name.
std::string objection_to_name(const EditorState& state, const ArtItem& item, const std::string& name) {
    const Settings& settings = state.document().committed().settings();
    if (name.empty()) return "It needs a name.";
    if (name == no_art) return in_quotes(name) + " means to have none, so nothing can be called that.";
    if (has_item(state, {item.meaning, name}))
        return fmt::format("There is another {} called {}.", art_noun(item.meaning), in_quotes(name));
    if (uses_starter_look(state) && home_of(item, settings) == ArtHome::file)
        return fmt::format(
            "{} comes with Apsis, so its {} cannot be renamed. Duplicate it, or save the art as a shared file.",
            look_name(settings), in_quotes(item.name));
    return {};
}

}  // namespace

ArtHome home_of(const ArtItem& item, const Settings& settings) {
    if (!has_art_item(own_art_of(settings), item.meaning, item.name)) return ArtHome::file;
    return has_art_item(art_base_of(settings).art, item.meaning, item.name) ? ArtHome::level_over_file : ArtHome::level;
}

void rename_art_item(EditorState& state, const ArtItem& item, const std::string& typed) {
    const std::string name(trimmed(typed));
    if (name == item.name || !has_item(state, item) || !require_art_of_its_own(state)) return;
    const std::string objection = objection_to_name(state, item, name);
    if (!objection.empty()) return warn(state.notice, objection);

    const bool is_shared = home_of(item, state.document().committed().settings()) == ArtHome::file;
    const RewriteArtName follow = [&](Meaning meaning, const std::string& named) {
        return meaning == item.meaning && named == item.name ? name : named;
    };
    edit_level(state.document(), label_for("Rename", item), [&](Edit& edit) {
        change_art_homes(edit.level, [&](Art& own, Art& file) {
            Art& home = is_shared ? file : own;
            with_list_of(item, [&](auto list) {
                (home.*list)[name] = (home.*list).at(item.name);
                (home.*list).erase(item.name);
            });
            own = with_art_names(std::move(own), follow);
            if (is_shared) file = with_art_names(std::move(file), follow);
        });
        const EntityList entities = edit.level.entities();
        for (const Entity& entity : entities) {
            if (entity.is_part || !may_name_art(entity)) continue;
            Entity renamed = with_art_names(entity, follow);
            if (renamed != entity) edit.level.put(std::move(renamed));
        }
    });
    show_art(state, page_of(item.meaning), name);
    if (is_shared)
        tell(state.notice, "Renamed. Other levels, types and prefabs that name " + in_quotes(item.name) + " still do");
}

void duplicate_art_item(EditorState& state, const ArtItem& item) {
    if (!has_item(state, item)) return;
    const std::string name = unused_name(item.name, [&](const std::string& tried) {
        return has_item(state, {item.meaning, tried});
    });
    edit_art(state, label_for("Duplicate", item),
             [&](Art& art) { with_list_of(item, [&](auto list) { (art.*list)[name] = (art.*list).at(item.name); }); });
    if (has_item(state, {item.meaning, name})) show_art(state, page_of(item.meaning), name);
}

void delete_art_item(EditorState& state, const ArtItem& item) {
    edit_art(state, label_for("Delete", item),
             [&](Art& art) { with_list_of(item, [&](auto list) { (art.*list).erase(item.name); }); });
}

void copy_art_item_to_level(EditorState& state, const ArtItem& item) {
    edit_art_homes(state, label_for("Copy", item), [&](Art& own, const Art& file) {
        with_list_of(item, [&](auto list) {
            if (const auto* shared = find_named(file.*list, item.name)) (own.*list).try_emplace(item.name, *shared);
        });
    });
}

void move_art_item_to_file(EditorState& state, const ArtItem& item) {
    if (!can_change_art_file(state)) return;
    edit_art_homes(state, label_for("Share", item), [&](Art& own, Art& file) {
        with_list_of(item, [&](auto list) {
            if (const auto* held = find_named(own.*list, item.name)) (file.*list)[item.name] = *held;
            (own.*list).erase(item.name);
        });
    });
}

}  // namespace apsis
