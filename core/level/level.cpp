#include "core/level/level.h"

#include "core/base/paths.h"

namespace apsis {

const Sprite* Settings::find_sprite(const std::string& sprite) const {
    if (const auto found = sprites.find(sprite); found != sprites.end()) return &found->second;
    if (const SpriteLibrary* library = library_of(sprite)) return &library->sprites.at(sprite);
    const auto brought = prefab_sprites.find(sprite);
    return brought == prefab_sprites.end() ? nullptr : &brought->second;
}

Sprite* Settings::find_sprite(const std::string& sprite) {
    return const_cast<Sprite*>(std::as_const(*this).find_sprite(sprite));
}

const SpriteLibrary* Settings::library_of(const std::string& sprite) const {
    if (sprites.contains(sprite)) return nullptr;
    for (const SpriteLibrary& library : sprite_libraries) {
        if (library.sprites.contains(sprite)) return &library;
    }
    return nullptr;
}

const std::string& Settings::layer_id_of(const Entity& entity) const {
    static const std::string none;
    return layers.empty() ? none : layers[layer_of(entity)].id;
}

std::size_t Settings::layer_of(const Entity& entity) const {
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (entity.layer.empty() ? layers[i].parallax == Vec2{1, 1} : layers[i].id == entity.layer) return i;
    }
    return 0;
}

std::string Settings::resolve(const std::string& path) const {
    return path.empty() ? path : paths::join(folder, path);
}

Level::Level() : settings_(std::make_shared<const Settings>()) {}

Level::Level(Settings settings, std::vector<Entity> entities)
    : settings_(std::make_shared<const Settings>(std::move(settings))), entities_(std::move(entities)) {}

Level Level::of(Settings settings, EntityList entities) {
    Level level(std::move(settings), {});
    level.entities_ = std::move(entities);
    return level;
}

void Level::set(Settings settings) {
    settings_ = std::make_shared<const Settings>(std::move(settings));
}

bool Level::same_settings(const Level& other) const {
    return settings_ == other.settings_ || *settings_ == *other.settings_;
}

bool Level::operator==(const Level& other) const {
    return same_settings(other) && entities_.size() == other.entities_.size() &&
           EntityList::same(entities_, other.entities_);
}

}  // namespace apsis
