#pragma once

#include <compare>
#include <string>
#include <utility>

#include "apsis/property.h"
#include "core/level/kinds.h"

namespace apsis {

/// Names one entity, even in a faulty level in which several have the same id.
struct EntityKey {
    std::string id;
    int twin = 0;  ///< How many before it have the same id.

    auto operator<=>(const EntityKey&) const = default;
};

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
    Properties properties;
    Extras extras;
    int twin = 0;  ///< See EntityKey. It is not saved.

    bool operator==(const Entity&) const = default;

    EntityKey key() const { return {id, twin}; }
    Pose pose() const { return {position, angle == 0 ? Vec2{1, 0} : direction(angle)}; }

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

/// The pull of a well or line well, and null for the other kinds.
const Pull* pull_of(const Entity& entity);
Pull* pull_of(Entity& entity);

/// The same for a crate or a ball.
const Prop* prop_of(const Entity& entity);
Prop* prop_of(Entity& entity);

/// The path of its picture; empty if it has none.
std::string image_of(const Entity& entity);

/// The same, and those of a tile layer's faces, each once.
Names images_of(const Entity& entity);

bool is_gravity_source(const Entity& entity);
/// Whether it is fixed ground.
bool is_terrain(const Entity& entity);
/// Whether it is only there to be seen, so that its layer's parallax moves it: decor, signs, and tiles that are not
/// solid.
bool is_art(const Entity& entity);
/// Whether it is ground or art that is set to show only in the editor.
bool is_unseen(const Entity& entity);
/// Whether a wire may start at it.
bool gives_signal(const Entity& entity);
/// Whether a wire may end at it.
bool takes_signal(const Entity& entity);

}  // namespace apsis
