#pragma once

#include <map>
#include <memory>
#include <optional>

#include "core/level/entity_list.h"
#include "core/level/player.h"
#include "core/level/traits.h"

namespace apsis {

/// A picture of ground, and the lines along which it is walked on.
struct Sprite {
    std::string image;
    Vec2 size;
    PointLists height_lines;  ///< In the sprite's pixels, with x never decreasing.
    Properties properties;
    Extras extras;
    bool operator==(const Sprite&) const = default;
};

using Sprites = std::map<std::string, Sprite>;

/// A shared sprites file.
struct SpriteLibrary {
    std::string path;
    Sprites sprites;    ///< Their paths are absolute.
    std::string error;  ///< Why it could not be read.
    Extras extras;
    bool operator==(const SpriteLibrary&) const = default;
};

struct Layer {
    std::string id;
    std::string name;
    Vec2 parallax{1, 1};
    Properties properties;
    Extras extras;
    bool operator==(const Layer&) const = default;
    const std::string& label() const { return name.empty() ? id : name; }
};

struct LevelArt;
struct Prefab;
struct TypeSet;

/// A prefab, as one level uses it.
struct PrefabLink {
    SharedValue<Prefab> prefab;
    std::map<std::string, std::string> sprite_names;  ///< From the prefab's to the level's.
    bool operator==(const PrefabLink&) const = default;
};

/// All of a level but its entities.
struct Settings {
    std::string name;
    Vec2 gravity;
    std::optional<Rect> bounds;
    bool reset_on_death = false;
    Player player;  ///< With the shared file's values filled in.
    PlayerBase player_base;
    Sprites sprites;
    std::vector<SpriteLibrary> sprite_libraries;
    std::vector<Layer> layers;  ///< Back to front. With none, all is on one layer.
    Properties properties;
    Extras extras;
    std::string folder;      ///< Where relative paths start: the absolute folder of the file it came from. Not saved.
    bool is_prefab = false;  ///< It came from a prefab's file, so it need not be playable. Not saved.
    SharedValue<TypeSet> types;  ///< Nothing if it names no types file. See types.h.
    SharedValue<LevelArt> art;   ///< Nothing if it has none. See art/level_art.h.

    // These two follow from its instances, and are not saved. See prefab_links.h.
    std::map<std::string, PrefabLink> prefabs;  ///< By their paths, as the instances spell them.
    Sprites prefab_sprites;                     ///< Those that only parts use. Their paths are absolute.

    bool operator==(const Settings&) const = default;

    /// Looks in the level, then in each library, and then among its prefabs' sprites. Null if there is none.
    const Sprite* find_sprite(const std::string& sprite) const;
    Sprite* find_sprite(const std::string& sprite);
    /// The shared file that the sprite comes from. Null if it is the level's own, or there is none.
    const SpriteLibrary* library_of(const std::string& sprite) const;
    /// The place in `layers` of an entity's layer. With none named, it is the first that has no parallax, or else the
    /// first.
    std::size_t layer_of(const Entity& entity) const;
    /// The id of that layer; empty if there are no layers.
    const std::string& layer_id_of(const Entity& entity) const;
    Vec2 parallax_of(const Entity& entity) const {
        return layers.empty() ? Vec2{1, 1} : layers[layer_of(entity)].parallax;
    }
    /// The absolute form of one of the level's paths; empty stays empty.
    std::string resolve(const std::string& path) const;
};

/// A level as a value. Copies are cheap and share what they have in common, and changing one never changes another.
class Level {
public:
    Level();
    Level(Settings settings, std::vector<Entity> entities);
    /// From a list that is built already.
    static Level of(Settings settings, EntityList entities);

    const Settings& settings() const { return *settings_; }
    const EntityList& entities() const { return entities_; }

    void set(Settings settings);
    void put(Entity entity) { entities_.put(std::move(entity)); }
    void change(const EntityKey& key, EntityList::Hint& hint, const std::function<void(Entity&)>& change) {
        entities_.change(key, hint, change);
    }
    void erase(const EntityKey& key) { entities_.erase(key); }

    bool same_settings(const Level& other) const;
    bool operator==(const Level& other) const;

private:
    std::shared_ptr<const Settings> settings_;
    EntityList entities_;
};

}  // namespace apsis
