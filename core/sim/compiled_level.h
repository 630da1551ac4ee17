#pragma once

#include <optional>
#include <vector>

#include "core/sim/gravity/gravity_field.h"
#include "core/sim/state.h"
#include "core/sim/terrain/ground_edges.h"
#include "core/sim/terrain/hull.h"
#include "core/sim/terrain/surroundings.h"

namespace apsis {

/// A solid box that slides: a button, a door or a platform.
struct Slider {
    const Entity* entity = nullptr;
    TurnedBox rest;  ///< Where the level puts it.
    Vec2 stroke;     ///< From there to fully sunk or open.
    double speed = 0;
    Points route;  ///< Of a platform.
    bool one_way = false;
    MaterialIndex material = plain_ground;
    LedgeIndex ledge = no_ledge;
    FrameIndex frame = no_frame;

    /// Where it is when it has slid by that much.
    TurnedBox box(Vec2 offset, const Frames& frames) const {
        return frames.moved(frame, TurnedBox{{rest.pose.position + offset, rest.pose.turn}, rest.half});
    }
    /// From 0 at rest to 1 at the end of its stroke.
    double share(const SliderState& state) const;
};

/// A solid or a platform that crumbles.
struct Ledge {
    const Entity* entity = nullptr;
    int crumble_ticks = 0;
    std::optional<int> return_ticks;
    SliderIndex slider = fixed_ground;  ///< Of a platform.
    Terrain ground;                     ///< Of a solid, at rest.
    FrameIndex frame = no_frame;
};

class PropTerrain;

/// The ground that one frame carries, at rest, without its sliders and ledges.
struct CarriedGround {
    FrameIndex frame = no_frame;
    Terrain terrain;
    Terrain deadly_tiles;
    std::shared_ptr<const PropTerrain> prop_terrain;  ///< Null if there are no props.
};

/// A mover that has a clock of its own: one that a wire or the game drives, or that shuttles.
struct SwitchedMover {
    const Entity* entity = nullptr;
    std::optional<int> ticks_to_other_end;  ///< Of one that shuttles.
    bool runs_unwired = false;              ///< Only the game ever stops it.
};

/// What in a run moves a frame. At most one is set.
struct FrameDrive {
    int switched_mover = -1;
    SliderIndex slider = fixed_ground;
    PropIndex prop = no_prop;
    int enemy = -1;
    Vec2 rest_turn{1, 0};  ///< Of a prop or an enemy, as it starts.
};

/// What gives a wire its signal: a button or a trigger; or a pickup or an enemy, if a wire starts at it.
struct Switch {
    const Entity* entity = nullptr;
    SliderIndex slider = fixed_ground;  ///< Only a button has one.
    SwitchMode mode = SwitchMode::hold;
    int hold_ticks = 0;
    TurnedBox area;     ///< Where the level puts it.
    int landmark = -1;  ///< Of a pickup.
    int enemy = -1;
    FrameIndex frame = no_frame;
};

/// A wire, with its ends as places in the CompiledLevel's lists.
struct Circuit {
    const Entity* entity = nullptr;  ///< The wire.
    std::vector<int> switches;
    std::vector<SliderIndex> sliders;
    std::vector<SourceIndex> sources;
    std::vector<int> pads;
    std::vector<int> movers;
    int delay_ticks = 0;
};

/// A crate or a ball.
struct PropShape {
    const Entity* entity = nullptr;
    Vec2 half;
    bool round = false;

    const Prop& prop() const { return *prop_of(*entity); }
    /// From its centre to its furthest point.
    double reach() const { return round ? half.x : length(half); }
};

struct EnemyBuild {
    const Entity* entity = nullptr;
    Gait gait;
};

/// A box that is not solid: a goal, checkpoint, hazard, pickup, pad, room or camera zone; a ladder or
/// one of its tiles; or water.
struct Landmark {
    const Entity* entity = nullptr;
    TurnedBox rest;  ///< Where the level puts it.
    FrameIndex frame = no_frame;

    TurnedBox box(const Frames& frames) const { return frames.moved(frame, rest); }
};

/// Where and how the player comes into the world.
struct Start {
    Vec2 position;
    Vec2 velocity;
    Vec2 up = screen_up;  ///< Used where nothing pulls.
};

/// A level compiled for stepping. A run never changes it, so any number of states and threads may share one. Its lists
/// are in order of id.
struct CompiledLevel {
    /// The level must have no errors.
    explicit CompiledLevel(Level source);
    /// For a level that a game has made from an earlier one in play. It keeps that one's bounds, and its fixed ground
    /// if that is unchanged. The movers that are named get clocks of their own.
    CompiledLevel(Level source, const CompiledLevel& earlier, const Names& clocked_movers);

    /// Changes the player's tuning. A run may go on across the change if the body's size stays; see `grant_again`.
    void retune(const Player& tuning);

    /// The tuning at a moment of a run, with the power-ups that have been taken by then.
    const Player& player_in(const DynamicState& dynamic) const {
        return dynamic.granted ? dynamic.granted->player : player;
    }
    const Gait& gait_in(const DynamicState& dynamic) const { return dynamic.granted ? dynamic.granted->gait : gait; }
    double curve_peak_in(const DynamicState& dynamic) const {
        return dynamic.granted ? dynamic.granted->curve_peak : curve_peak;
    }

    Surface surface_at(const Contact& contact) const {
        return contact.material == plain_ground ? Surface{} : materials[contact.material].surface;
    }
    /// The ledge that a walker stands on, if it stands on one.
    LedgeIndex ledge_under(const Walker& walker) const;

    /// `kept` is the source that is dominant so far.
    GravitySample gravity_at(const DynamicState& dynamic, Vec2 point, SourceIndex kept = no_source) const {
        return gravity.at(point, dynamic.sources_off, kept, dynamic.frames);
    }
    /// The frame that carries a walker in the air, and against which its velocity is measured.
    FrameIndex air_frame(const Walker& walker) const { return gravity.carrier_of(walker.source); }
    /// The same for a body that is put at a point.
    FrameIndex air_frame_at(const DynamicState& dynamic, Vec2 point) const {
        return gravity.carrier_of(gravity_at(dynamic, point).source);
    }
    Vec2 world_velocity(const DynamicState& dynamic, const Walker& walker) const {
        return dynamic.frames.converted(walker.velocity, air_frame(walker), no_frame, walker.body.centre);
    }

    TurnedBox slider_box(const DynamicState& dynamic, SliderIndex index) const {
        return sliders[index].box(dynamic.sliders[index].offset, dynamic.frames);
    }

    /// Those of all the ground that a frame may carry.
    std::array<const CarriedIndex*, 3> ground_indexes() const {
        return {&carried_ground_index, &slider_index, &ledge_index};
    }
    /// Calls `visit(edge)` for that part of the carried ground, where it is now and may reach into the area.
    template <class Visit>
    void query_carried(Terrain CarriedGround::*part, const Frames& frames, const Box& area, Visit&& visit) const {
        carried_ground_index.query(frames, area, [&](int index) {
            const CarriedGround& ground = carried_ground[index];
            (ground.*part).query(frames.shift(ground.frame), area, visit);
        });
    }
    /// The same for the terrain, both fixed and carried.
    template <class Visit>
    void query_terrain(const Frames& frames, const Box& area, Visit&& visit) const {
        terrain.query(area, visit);
        query_carried(&CarriedGround::terrain, frames, area, visit);
    }
    bool is_in_terrain(const Frames& frames, Vec2 point) const;
    /// The same for all ground but the fixed terrain: what is carried, the sliders, and the ledges that are there now.
    template <class Visit>
    void query_changing_ground(const DynamicState& dynamic, const Box& area, Visit&& visit) const;

    /// The ground, fixed and moving, within `reach` of a point.
    Surroundings ground_near(const DynamicState& dynamic, Vec2 centre, double reach) const;
    /// The same, and the props that a walker meets.
    Surroundings surroundings(const DynamicState& dynamic, Vec2 centre, double reach) const;

    /// The room that holds the point, or -1. Where rooms touch or overlap, `current` is kept.
    int room_at(const Frames& frames, Vec2 point, int current) const;

    Level level;
    Player player;  ///< As the level starts. In a run, ask `player_in`, and so for the next two.
    Gait gait;
    double curve_peak = 0;  ///< The time, from 0 to 1, at which the jump curve is highest.
    Start spawn;
    FrameIndex spawn_frame = no_frame;
    Box bounds;

    FrameTree frame_tree;
    std::vector<FrameDrive> frame_drives;  ///< Beside the tree's frames.
    bool has_loose_frames = false;
    std::vector<SwitchedMover> switched_movers;
    GravityField gravity;
    Terrain terrain;       ///< With the tops of ladders, and without what crumbles or is carried.
    Terrain deadly_tiles;  ///< Those that are no ground.
    std::vector<CarriedGround> carried_ground;
    CarriedIndex carried_ground_index;  ///< With the room of each one's ledges.
    Materials materials;
    int fixed_materials = 0;         ///< How many of those, from the first, are the fixed ground's.
    bool has_deadly_ground = false;  ///< Whether any material is deadly.
    double fastest_conveyor = 0;
    std::vector<Ledge> ledges;
    CarriedIndex ledge_index;
    std::vector<Landmark> ladders;
    CarriedIndex ladder_index;
    std::vector<Landmark> waters;
    CarriedIndex water_index;
    std::vector<Slider> sliders;
    CarriedIndex slider_index;  ///< Of all the room that each sweeps.
    std::vector<Switch> switches;
    std::vector<Circuit> circuits;
    std::vector<Landmark> landmarks;
    CarriedIndex landmark_index;
    int pickups = 0;
    bool goal_needs_pickups = false;  ///< Whether any goal does.
    std::vector<Landmark> pads;
    CarriedIndex pad_index;
    std::vector<Landmark> rooms;
    CarriedIndex room_index;
    std::vector<Landmark> camera_zones;
    CarriedIndex camera_zone_index;
    std::vector<EnemyBuild> enemies;
    std::vector<PropShape> props;
    std::shared_ptr<const PropTerrain> prop_terrain;  ///< Of the fixed ground. Null if there are no props.
};

Hull prop_hull(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index, double rounding = 0);
/// A one-way platform is only its top.
Hull slider_hull(const CompiledLevel& compiled, const DynamicState& dynamic, SliderIndex index);

inline bool has_crumbled(const DynamicState& dynamic, LedgeIndex ledge) {
    return ledge != no_ledge && dynamic.ledges[ledge].phase == LedgeState::Phase::gone;
}

template <class Visit>
void CompiledLevel::query_changing_ground(const DynamicState& dynamic, const Box& area, Visit&& visit) const {
    const Frames& frames = dynamic.frames;
    slider_index.query(frames, area, [&](SliderIndex i) {
        if (has_crumbled(dynamic, sliders[i].ledge)) return;
        for (const Edge& edge : slider_hull(*this, dynamic, i)) visit(edge);
    });
    ledge_index.query(frames, area, [&](LedgeIndex i) {
        if (has_crumbled(dynamic, i)) return;
        if (ledges[i].frame == no_frame) return ledges[i].ground.query(area, visit);
        ledges[i].ground.query(frames.shift(ledges[i].frame), area, visit);
    });
    query_carried(&CarriedGround::terrain, frames, area, visit);
}

/// The frame that carries the ground or the prop of a contact.
inline FrameIndex frame_under(const DynamicState& dynamic, const Contact& contact) {
    return contact.prop == no_prop ? contact.frame : dynamic.props[contact.prop].frame;
}

inline Vec2 world_velocity(const DynamicState& dynamic, const PropState& prop) {
    return dynamic.frames.converted(prop.velocity, prop.frame, no_frame, prop.position);
}

/// Whether a prop may reach into the area. It is cheap, and errs toward yes.
inline bool is_near(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index, const Box& area) {
    const Vec2 half = compiled.props[index].half;
    return area.grown(half.x + half.y).contains(dynamic.props[index].position) &&
           dynamic.props[index].grip != PropState::Grip::lost;
}

/// The place of an entity in one of a CompiledLevel's lists, or -1.
template <class Part>
int index_of(const std::vector<Part>& parts, std::string_view id) {
    std::size_t low = 0;
    std::size_t high = parts.size();
    while (low < high) {
        const std::size_t middle = (low + high) / 2;
        if (parts[middle].entity->id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < parts.size() && parts[low].entity->id == id ? static_cast<int>(low) : -1;
}

}  // namespace apsis
