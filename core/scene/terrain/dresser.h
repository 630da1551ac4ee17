#pragma once

#include <unordered_map>

#include "core/scene/credits.h"
#include "core/scene/moment.h"
#include "core/scene/situation.h"
#include "core/scene/terrain/dress.h"
#include "core/scene/terrain/ground_index.h"

namespace apsis {

/// The shapes of ground that is drawn together, held back until all of it is there.
class Coats {
public:
    void add(Coat coat, const Entity& entity, std::shared_ptr<const Shapes> shapes);
    /// Hands them over in order, and starts again.
    void finish(Scene& scene, Credits* credits);

private:
    struct Part {
        const Entity* entity;
        std::shared_ptr<const Shapes> shapes;
    };

    std::array<std::vector<Part>, coat_count> parts_;
};

/// The drawing of one picture's ground.
struct DressingPass {
    const Moment* moment;
    const PicturesOnDisk& pictures;
    FloorRule rule;
    Coats coats;
};

/// Dresses a level's ground in its styles. It works on a piece when that is first drawn, and keeps each step of the
/// work until something near the piece, or the gravity at it, has changed. Whoever keeps one starts a new one when the
/// art, its pictures, the sprites or the layers change.
class Dresser {
public:
    void follow(const Level& level);

    /// How far past its outline an entity's dress may reach. Nothing if it has no style.
    std::optional<double> reach_of(const Entity& entity, const PicturesOnDisk& pictures);

    /// Follows the level too. Outside a run, every source of gravity counts as switched on.
    DressingPass start(const Level& level, const Moment* moment, const PicturesOnDisk& pictures);
    /// Adds what lies in `condition.area` of an entity that has a style, and moves it by its carrier's shift.
    void draw(DressingPass& pass, const Entity& entity, const Condition& condition, const Shift& carried);

private:
    /// What a piece moves with, and its fill is anchored to.
    struct Seat {
        std::string carrier;  ///< The id of its frame's entity; empty in the level itself.
        Pose anchor;

        bool operator==(const Seat& other) const {
            return carrier == other.carrier && anchor.position == other.anchor.position &&
                   anchor.turn == other.anchor.turn;
        }
    };

    /// One piece, and the steps of its dressing so far.
    struct Kept {
        StyledPiece styled;
        std::string style_name;
        Seat seat;
        bool has_parent = false;
        bool joins = false;
        std::size_t layer = 0;
        Box reach;  ///< In the level at rest. A change within it may change its neighbours.

        std::optional<std::vector<EntityKey>> neighbours;
        std::vector<Rim> exposed;  ///< Known once its neighbours are.

        int faced_in_gravity = -1;
        Pose faced_at;

        std::vector<StyledPiece> dressed_among;
        Color tint;
        Dress dress;
        int dressed_in_version = -1;
        Pose dressed_at;
        std::shared_ptr<const Shapes> marks;
    };

    struct KeyHash {
        std::size_t operator()(const EntityKey& key) const { return std::hash<std::string>{}(key.id); }
    };

    /// What the floors depend on, but for the level's own fields.
    struct GravityState {
        const CompiledLevel* run = nullptr;
        SourcesOff off;
        std::array<double, 3> gait{};
        Points moved;  ///< The place and the turn of each source's frame.

        bool operator==(const GravityState&) const = default;
    };

    /// What one call of `draw` works with.
    struct Errand {
        const FloorRule& rule;
        const Shift& moved;  ///< From the level at rest to where gravity is felt.
        const PicturesOnDisk& pictures;
    };

    void forget_round(const std::vector<Box>& changes);
    std::shared_ptr<const StyleArt> art_named(const std::string& name, const PicturesOnDisk& pictures);
    Seat seat_of(const Entity& entity);
    Kept& kept_for(const Entity& entity, const PicturesOnDisk& pictures);
    const std::vector<EntityKey>& neighbours_of(Kept& kept, const PicturesOnDisk& pictures);
    const StyledPiece& faced(Kept& kept, const Errand& errand);
    void bring_up_to_date(Kept& kept, Color tint, const Errand& errand);
    FloorRule floor_rule(const Moment* moment);
    void note_gravity(const FloorRule& rule, const Moment* moment);
    std::shared_ptr<const Shapes> marks_of(Kept& kept, const Entity& entity, const Condition& condition,
                                           const DressingPass& pass) const;

    Level level_;
    std::map<std::string, std::shared_ptr<const StyleArt>> arts_;
    std::unordered_map<EntityKey, Kept, KeyHash> kept_;
    GroundIndex index_;
    bool is_index_current_ = false;
    std::optional<FrameTree> frames_;
    GravityCache gravity_;
    std::optional<bool> has_endless_well_;  ///< Known while the gravity is current.
    GravityState gravity_state_;
    int gravity_version_ = 0;
    int version_ = 0;  ///< It goes up with each edit, and with the gravity's.
    std::size_t drawn_ = 0;
    std::size_t most_drawn_ = 0;
};

}  // namespace apsis
