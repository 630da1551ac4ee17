#pragma once

#include "core/scene/stage.h"
#include "editor/document/document.h"

namespace apsis {

/// All that a tool learns from the mouse and keyboard.
struct Pointer {
    Vec2 at;           ///< In the world.
    double pixel = 1;  ///< The size in the world of one px of the interface.
    bool shift = false;
    bool ctrl = false;
    bool alt = false;
    int clicks = 1;  ///< 2 for the second press of a double click.
};

struct ToolOptions {
    double grid = 16;
    bool snap = true;
    std::string sprite;  ///< The one that the Ground tool places.
    Sprites starter;     ///< On offer in every level, and copied into it when first placed.
    Decor decor;         ///< What the Decor tool places.
};

/// What tools need to know of a level, each part rebuilt only when what it rests on has changed.
class Survey {
public:
    const Stage& stage(const Level& level);
    const GravityField& gravity(const Level& level);
    const Terrain& terrain(const Level& level);

private:
    Stage stage_;
    GravityField gravity_;
    Level gravity_level_;
    Terrain terrain_;
    Level terrain_level_;
};

/// What a tool works on.
struct Editing {
    Document& document;
    Survey& survey;
    const ToolOptions& options;
    Vec2 view_centre;

    /// How far parallax moves an entity in the present view, and the entity as it is seen there.
    Vec2 shift_of(const Entity& entity) const;
    Entity as_seen(Entity entity) const;
};

}  // namespace apsis
