#include "core/level/prefab_links.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/level/links.h"

namespace apsis {
namespace {

/// The name under which the level has just this sprite. It is added if there is none.
std::string name_for_sprite(Settings& settings, const std::string& wanted, const Sprite& sprite) {
    std::string name = unused_name(wanted, [&](const std::string& tried) {
        const Sprite* held = settings.find_sprite(tried);
        return held && with_absolute_paths(*held, settings) != sprite;
    });
    if (!settings.find_sprite(name)) settings.prefab_sprites[name] = sprite;
    return name;
}

void link_sprites(Settings& settings, PrefabLink& link) {
    const Level& prefab = link.prefab->level;
    for (const Entity* block : prefab.entities().of(kinds_of<Ground>)) {
        const std::string& name = block->as<Ground>()->sprite;
        const Sprite* sprite = prefab.settings().find_sprite(name);
        if (sprite && !link.sprite_names.contains(name))
            link.sprite_names[name] = name_for_sprite(settings, name, *sprite);
    }
}

/// The one that is held for that file, however its path is spelt; or nothing.
SharedValue<Prefab> held_prefab(const Settings& settings, const std::string& path) {
    if (const auto found = settings.prefabs.find(path); found != settings.prefabs.end()) return found->second.prefab;
    for (const auto& [spelling, link] : settings.prefabs) {
        if (settings.resolve(spelling) == settings.resolve(path)) return link.prefab;
    }
    return {};
}

SharedValue<Prefab> unread_prefab(const std::string& path) {
    return SharedValue<Prefab>::of(
        {.fault = Prefab::Fault::unread, .error = paths::file_name(path) + " has not been read."});
}

}  // namespace

Prefab prefab_from(const Level& level) {
    const Settings& settings = level.settings();
    Prefab prefab{with_absolute_paths(level)};
    prefab.shared_files = shared_paths(settings);
    for (const Entity* entity : level.entities().of(~kinds_of<Instance>))
        prefab.extent.add(bounds_of(*entity, settings));
    for (const auto& [path, link] : settings.prefabs) {
        if (link.prefab->fault <= prefab.fault) continue;
        prefab.fault = link.prefab->fault;
        prefab.error = link.prefab->error;
    }
    return prefab;
}

const Prefab* prefab_of(const Entity& instance, const Settings& settings) {
    const auto found = settings.prefabs.find(instance.as<Instance>()->prefab);
    return found == settings.prefabs.end() ? nullptr : found->second.prefab.get();
}

void hold_prefab(Level& level, const std::string& path, SharedValue<Prefab> prefab) {
    if (held_prefab(level.settings(), path)) return;
    Settings settings = level.settings();
    settings.prefabs[path] = {std::move(prefab)};
    level.set(std::move(settings));
}

void link_prefabs(Level& level) {
    Settings settings = level.settings();
    settings.prefabs.clear();
    settings.prefab_sprites.clear();
    for (const Entity* instance : level.entities().of(kinds_of<Instance>)) {
        const std::string& path = instance->as<Instance>()->prefab;
        if (path.empty() || settings.prefabs.contains(path)) continue;
        const SharedValue<Prefab> held = held_prefab(level.settings(), path);
        settings.prefabs[path] = {held ? held : unread_prefab(path)};
    }
    for (auto& [path, link] : settings.prefabs) link_sprites(settings, link);
    if (settings != level.settings()) level.set(std::move(settings));
}

bool is_prefab_sprite(const Settings& settings, const std::string& sprite) {
    return settings.prefab_sprites.contains(sprite) && !settings.sprites.contains(sprite) &&
           !settings.library_of(sprite);
}

}  // namespace apsis
