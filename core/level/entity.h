#pragma once

#include <compare>
#include <string>
#include <utility>

#include "apsis/property.h"
#include "core/level/kinds.h"

namespace apsis {

struct Typing;

/// Names one entity, even in a faulty level in which several have the same id.
struct EntityKey {
    std::string id;
    int twin = 0;  ///< How many before it have the same id.

    auto operator<=>(const EntityKey&) const = default;
};

/// What the designer means by a thing, which the audit holds the level to.
enum class Intent { none, required, optional, trap };

struct Entity {
    std::string id;
    Kind kind;
    Vec2 position;
    double angle = 0;
    std::string name;
    std::string layer;
    int order = 0;
    std::string group;
    std::string color;
    std::string parent;  ///< The id of the entity with which it moves, if any.
    bool keeps_angle = false;
    std::string skin;
    Intent intent = Intent::none;
    Properties properties;
    Extras extras;
    int twin = 0;                ///< See EntityKey. It is not saved.
    bool is_part = false;        ///< An instance made it, so it is not saved. See parts.h.
    SharedValue<Typing> typing;  ///< Nothing unless it is of one of the game's own types. See types.h.

    bool operator==(const Entity&) const = default;

    EntityKey key() const { return {id, twin}; }
    Pose pose() const { return {position, direction(angle)}; }

    template <class K>
    bool is() const {
        return std::holds_alternative<K>(kind);
    }
    /// Null if it is of another kind.
    template <class K>
    const K* as() const {
        return std::get_if<K>(&kind);
    }
    template <class K>
    K* as() {
        return std::get_if<K>(&kind);
    }
};

/// The pull of a kind that has a member `pull`, as wells and line wells do. Null for the others.
const Pull* pull_of(const Entity& entity);
Pull* pull_of(Entity& entity);

/// The same for `prop`, as crates and balls have.
const Prop* prop_of(const Entity& entity);
Prop* prop_of(Entity& entity);

/// The same for `surface`, as all ground but a tile layer has. A layer's faces each have their own.
const Surface* surface_of(const Entity& entity);
Surface* surface_of(Entity& entity);

/// The same for `crumbling`, as solids and platforms have.
const Crumbling* crumbling_of(const Entity& entity);
Crumbling* crumbling_of(Entity& entity);
/// Whether it has that, and is set to give way.
bool crumbles(const Entity& entity);

/// The same for `style`, as all ground but a tile layer has.
const std::string* style_of(const Entity& entity);

/// The path of its picture; empty if it has none.
std::string image_of(const Entity& entity);

/// The same, and those of a tile layer's faces, each once.
Names images_of(const Entity& entity);

}  // namespace apsis
