#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "apsis/camera.h"
#include "core/level/per_chunk.h"
#include "core/scene/credits.h"
#include "core/scene/looks.h"
#include "core/scene/moment.h"
#include "core/scene/situation.h"

namespace apsis {

class Dresser;
struct DressingPass;

/// A level's entities by where they are and in drawing order, with their looks kept until they change.
class Stage {
public:
    /// How far along its own course a platform or a door stands, in a level that is posed.
    using Travel = std::function<Vec2(const Entity&)>;

    Stage() = default;
    explicit Stage(PicturesOnDisk pictures) : pictures_(std::move(pictures)) {}

    /// Catches up by the chunks that have changed, so edit, undo and reload all take one path.
    void show(const Level& level);

    /// The time at which animations are drawn outside a run.
    void set_clock(double seconds) { clock_ = seconds; }
    /// Whether anything in the level has frames for that clock to go through.
    bool is_animated() const;

    /// Leaves the layers with these ids out of all that follows.
    void hide(const std::set<std::string>& layers) { hidden_ = layers; }
    const std::set<std::string>& hidden() const { return hidden_; }
    bool hides(const Entity& entity) const {
        return !hidden_.empty() && hidden_.contains(level_.settings().layer_id_of(entity));
    }

    /// The entities whose looks may reach into the area, back to front. Wires are not among them. `view_centre` places
    /// art that has parallax.
    std::vector<const Entity*> within(const Box& area, Vec2 view_centre = {}) const;
    std::vector<const Entity*> wires() const { return level_.entities().of(kinds_of<Wire>); }
    /// Back to front, hidden ones too.
    std::vector<const Entity*> tile_layers() const;
    const PicturesOnDisk& pictures() const { return pictures_; }
    Wear wear_of(const Entity& entity, const LookContext& situation = {}) const {
        return wardrobe_.wear_of(entity, situation, level_.settings(), pictures_);
    }
    /// With the states of the player's skin, for a marker that a game has made walk.
    Wear wear_as_walker(const Entity& marker) const {
        return wardrobe_.wear_of(marker, {}, level_.settings(), pictures_, SkinRole::player);
    }
    /// The spawn's.
    Wear player_wear() const;
    /// As `shown_bounds`, to a float's precision.
    Box extent() const;

    /// Adds the entities as they are placed, or as they are at a moment of a run. With `travel`, a rail stays behind
    /// where its platform has gone along it. `guides` go behind the level, but in front of its far layers. They cannot
    /// be credited.
    void draw(Scene& scene, const Box& area, const Moment* moment = nullptr, const Travel& travel = {},
              const Scene& guides = {}, Credits* credits = nullptr) const;
    /// The same for a view. Where that holds more than can be drawn quickly, what is small in it is drawn as dots.
    /// Returns the others.
    std::vector<const Entity*> draw(Scene& scene, const Camera& camera, const Moment* moment = nullptr,
                                    const Travel& travel = {}, const Scene& guides = {}) const;

    /// The same for a picture that is no view, such as a minimap: the next view costs no more for it.
    void glance(Scene& scene, const Camera& camera) const;

    /// The wires, and the links between pads. Where many are in view, those too short to make out are left out, if
    /// `pixel` gives the size in the world of a px of the interface.
    void draw_wires(Scene& scene, const Box& area, const Moment* moment = nullptr, double pixel = 0,
                    Credits* credits = nullptr) const;

private:
    /// All that a search or a dot needs, so that neither reads the entity.
    struct Item {
        std::array<float, 4> box;  ///< What it takes up.
        float margin;              ///< How far past that its look reaches.
        Color color;
        int layer;
        int order;
        std::uint8_t depth;  ///< Of its kind, among entities of the same order.
        bool drifts;         ///< With parallax.
        bool roams;          ///< In play.
        bool changes_in_play;
        bool is_unplayed;  ///< It shows only in the editor.
        bool is_tiles;
        bool is_styled;  ///< A terrain style dresses it.
        bool is_water;
        bool is_situated;
        bool rides;        ///< A frame may carry it in play.
        bool is_animated;  ///< Its skin, its picture or one of its tiles has several frames.
        const EntityRef* entity;

        Box bounds() const { return {{box[0], box[1]}, {box[2], box[3]}}; }
    };

    /// A chunk's items. Those near the last view are listed, so that a frame costs what is in view.
    struct Part {
        std::vector<Item> items;
        Box extent;
        bool is_animated = false;
        mutable Box near_area;
        mutable std::vector<const Item*> near;

        /// Whether `near` holds all that may reach into the area.
        bool lists(const Box& area) const;
        void follow_view(const Box& view) const;
    };

    /// The items that ride, indexed at rest in their frames. It is made when a run first needs it.
    struct Riders {
        std::vector<const Item*> items;  ///< In order of id.
        CarriedIndex index;
    };

    struct Look {
        EntityRef entity;
        std::shared_ptr<const Shapes> shapes;
        LookContext situation;
        const Still* still = nullptr;  ///< Of one that is animated.
        int last_drawn = 0;
    };

    Part part_for(const EntityList::Chunk& chunk) const;
    /// Adds what its skin or its animation makes of it.
    void note_wear(Item& item) const;
    /// From where the level puts it to where it is drawn, by its carrier and its parallax.
    Shift shift_of(const Item& item, Vec2 view_centre, const Moment* moment) const;
    /// Holds what a shift takes into the area, which may be endless.
    static Box area_at_rest(const Box& area, const Shift& shift);
    const Riders& riders(const Moment& moment) const;
    /// In order of id. Hidden ones are among them, but none that drifts.
    std::vector<const Item*> riders_in(const Box& area, const Moment& moment) const;
    /// In order of id. With `is_view`, later searches in or near the area are made quick.
    std::vector<const Item*> items_in(const Box& area, Vec2 view_centre, bool is_view, const Moment* moment) const;
    static std::vector<const Entity*> back_to_front(std::vector<const Item*>& items);
    std::vector<const Entity*> draw_seen(Scene& scene, const std::vector<const Item*>& items, const Camera& camera,
                                         const Moment* moment, const Travel& travel = {},
                                         const Scene& guides = {}) const;
    /// The items are in drawing order.
    void draw_round_guides(Scene& scene, std::vector<const Item*> items, const Box& area, const Moment* moment,
                           const Travel& travel, const Scene& guides, Credits* credits = nullptr) const;
    void draw_items(Scene& scene, const std::vector<const Item*>& items, const Box& area, const Moment* moment,
                    const Travel& travel, Credits* credits) const;
    /// Sets whether a style dresses it, and widens its margin to hold that.
    void note_style(Item& item) const;
    /// Whether the two are ground that is drawn a coat at a time together.
    static bool share_coats(const Item& a, const Item& b);
    /// Returns false, and leaves it to its look, if it has crumbled away.
    bool draw_styled(Scene& scene, DressingPass& pass, const Item& item, const Box& area, const Travel& travel) const;
    /// The look that is kept for an entity that play leaves as it is, until it shows another frame.
    const std::shared_ptr<const Shapes>& kept_look(const Item& item, const Condition& condition) const;

    Level level_;
    PerChunk<Part> parts_;
    std::set<std::string> hidden_;
    double clock_ = 0;
    PicturesOnDisk pictures_;
    std::shared_ptr<Dresser> dresser_;  ///< Null if the art has no styles. Copies of the stage may share it.
    Wardrobe wardrobe_;
    mutable std::unordered_map<const Entity*, Look> looks_;
    mutable std::optional<Riders> riders_;
    mutable Situations situations_;
    mutable int draws_ = 0;
};

}  // namespace apsis
