#pragma once

#include <map>

#include <set>
#include "apsis/camera.h"
#include "core/scene/looks.h"
#include "core/sim/world.h"

namespace apsis {

/// A moment between two ticks of a run.
struct Moment {
    const World& world;
    const State& before;
    const State& after;
    double blend = 1;
    bool in_editor = false;  ///< Shows what play hides: the spawn, triggers, rooms and markers.

    /// A death moves the player at once.
    Vec2 player_position() const;
    /// Eases a camera after the player, whose up is shown as `up`. It heads for `zoom`, unless a room is too small for
    /// that.
    void follow_with(Camera& camera, double zoom, Vec2 up, bool turning, double seconds) const;
    Pose prop_pose(PropIndex index) const;
    Condition condition_of(const Entity& entity) const;
};

/// A level's entities in drawing order, with their looks kept until they change.
class Stage {
public:
    /// Catches up by diffing, so edit, undo and reload all take one path.
    void show(const Level& level);

    /// Leaves the layers with these ids out of all that follows.
    void hide(std::set<std::string> layers) { hidden_ = std::move(layers); }
    bool hides(const Entity& entity) const {
        return !hidden_.empty() && hidden_.contains(level_.settings().layer_id_of(entity));
    }

    /// The entities whose looks may reach into the area, back to front. Wires are not among them. `view_centre` places
    /// art that has parallax.
    std::vector<const Entity*> within(const Box& area, Vec2 view_centre = {}) const;
    const std::map<EntityKey, EntityRef>& wires() const { return wires_; }

    /// Back to front, hidden ones too.
    std::vector<const Entity*> tile_layers() const;

    /// Adds the entities as they are placed, or as they are at a moment of a run.
    void draw(Scene& scene, const Box& area, const Moment* moment = nullptr) const;
    /// The wires, and the links between pads.
    void draw_wires(Scene& scene, const Moment* moment = nullptr) const;

private:
    struct Place {
        std::size_t layer;
        int order;
        int depth;  ///< Of its kind, among entities of the same order.
        EntityKey key;
        auto operator<=>(const Place&) const = default;
    };
    struct Item {
        EntityRef entity;
        Box bounds;
        mutable std::shared_ptr<const Shapes> look;  ///< Made when first seen.
    };

    Place place_of(const Entity& entity) const;

    Level level_;
    std::map<Place, Item> items_;
    std::map<EntityKey, EntityRef> wires_;
    std::set<std::string> hidden_;
};

}  // namespace apsis
