#include "editor/document/art_clip.h"

#include "core/base/text.h"
#include "core/level/art/art_names.h"
#include "core/level/art/level_art.h"
#include "core/level/links.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

RewriteArtName renaming_by(const ArtRenames& renames) {
    return [&renames](Meaning meaning, const std::string& name) {
        const auto found = renames.find({meaning, name});
        return found == renames.end() ? name : found->second;
    };
}

void gather_art_item(Art& clip, Meaning meaning, const std::string& name, const Art& own) {
    if (has_art_item(clip, meaning, name) || !has_art_item(own, meaning, name)) return;
    Art item;
    for_each_named_list([&](Meaning listed, auto list) {
        if (listed == meaning) (item.*list)[name] = (clip.*list)[name] = (own.*list).at(name);
    });
    with_art_names(std::move(item), [&](Meaning inner, const std::string& named) {
        gather_art_item(clip, inner, named, own);
        return named;
    });
}

}  // namespace

void gather_own_art(Art& clip, const Entity& entity, const Art& own) {
    if (!may_name_art(entity)) return;
    with_art_names(entity, [&](Meaning meaning, const std::string& name) {
        gather_art_item(clip, meaning, name, own);
        return name;
    });
}

ArtRenames bring_art(Level& level, const Art& clip, bool at_home) {
    const Settings& before = level.settings();
    if (clip == Art{} || has_lent_art(before)) return {};
    const Art here = with_paths(art_of(before), [&](const std::string& path) { return before.resolve(path); });

    ArtRenames renames;
    for_each_named_list([&](Meaning meaning, auto list) {
        for (const auto& entry : clip.*list) {
            const auto is_anothers = [&](const std::string& tried) {
                const auto* there = find_named(here.*list, tried);
                return there ? *there != entry.second : tried != entry.first && (clip.*list).contains(tried);
            };
            renames[{meaning, entry.first}] = at_home ? entry.first : unused_name(entry.first, is_anothers);
        }
    });

    const Art brought = with_art_names(clip, renaming_by(renames));
    Art own = own_art_of(before);
    for_each_named_list([&](Meaning meaning, auto list) {
        for (const auto& [name, item] : brought.*list) {
            const std::string& name_here = renames.at({meaning, name});
            if (!(here.*list).contains(name_here)) (own.*list)[name_here] = item;
        }
    });
    change_settings(level, [&](Settings& settings) { set_art(settings, art_base_of(settings), std::move(own)); });
    return renames;
}

Entity with_art_renamed(Entity entity, const ArtRenames& renames) {
    return renames.empty() ? entity : with_art_names(std::move(entity), renaming_by(renames));
}

}  // namespace apsis
