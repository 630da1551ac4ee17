#include "core/level/art/without_art.h"

#include "core/level/art/art_names.h"

namespace apsis {
namespace {

std::string no_art_name(Meaning, const std::string&) {
    return {};
}

Settings settings_without_art(Settings settings) {
    settings.art = {};
    return settings;
}

}  // namespace

Level without_art(Level level) {
    if (level.settings().art) level.set(settings_without_art(level.settings()));
    const EntityList entities = level.entities();
    for (const Entity& entity : entities) {
        if (may_name_art(entity)) level.put(with_art_names(entity, no_art_name));
    }
    return level;
}

bool same_but_for_art(const Level& a, const Level& b) {
    if (!a.same_settings(b) && settings_without_art(a.settings()) != settings_without_art(b.settings())) return false;
    return EntityList::diff(a.entities(), b.entities(), any_kind, [](const Entity* before, const Entity* after) {
        return before && after && with_art_names(*before, no_art_name) == with_art_names(*after, no_art_name);
    });
}

}  // namespace apsis
